"""The fast way through a long log, most of whose lines come from a few print statements.

With each run of digits cut to one character, those lines are equal. Once the full reader has said what such a
template means, its numbers are cut out of a whole block at a time.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from triage.paste.clean import clean
from triage.paste.failures import TELLING_WORDS, TROUBLE_WORDS
from triage.paste.masking import ESCAPE
from triage.paste.metrics import Reading
from triage.paste.resplit import MAX_LINE_CHARS
from triage.paste.series import CHANGES, EDGE, Point, Row, Series, SeriesSet

Plan = tuple[tuple[Series, int, int], ...]  # where in a template each series has its number
Indexes = NDArray[np.intp]

# The full reader sees a template this often first, so that its first lines are kept.
_SIGHTINGS = 3
_MOST_TEMPLATE_BYTES = 16 << 20
_ENTRY_BYTES = 200
# In a block with more new templates than this, lines do not repeat: only those with a telling word are read.
_MOST_NEW_TEMPLATES = 400
_TABLE_ROW = r"^[-0-9.,e|\s]+$"
_TELLING = re.compile("|".join([*map(re.escape, sorted(TELLING_WORDS)), _TABLE_ROW]).encode())
_TROUBLE = re.compile("|".join([*map(re.escape, sorted(TROUBLE_WORDS)), _TABLE_ROW]).encode())
_NAME = re.compile(rb"[a-z_/@\x80-\xff]+")
# The main curves have room kept for them, however many other names came first.
_MAIN_NAMES = frozenset(
    f"{split}{name}".encode()
    for split in ("", "total_", "train_", "train/", "val_", "val/", "eval_", "eval/", "test_")
    for name in ("loss", "acc", "accuracy", "grad_norm", "loss_scale")
)
_DIGIT_RUN = re.compile(rb"[0-9]+")


class Block:
    """A block's lines and their templates. With `is_one_line` they are the records of one endless line."""

    def __init__(self, text: str, first_number: int, *, is_one_line: bool = False) -> None:
        self.first_number = first_number
        self._is_one_line = is_one_line
        self.data = text.encode(errors="replace") + b"\n"
        codes = np.frombuffer(self.data, np.uint8)
        is_digit = (codes - 48) < 10
        is_kept = np.ones(len(codes), bool)
        is_kept[1:] = ~(is_digit[1:] & is_digit[:-1])
        # A digit after a letter is part of a name: top1 is not top5.
        before = codes[:-1]
        is_digit[1:] &= ~((((before | 32) - 97) < 26) | (before == 95) | (before == 64))
        self.places = np.flatnonzero(is_kept)
        collapsed = np.where(is_digit, np.uint8(48), codes)[self.places]
        self.templates = collapsed.tobytes().split(b"\n")[:-1]
        self.starts = np.concatenate(([0], np.flatnonzero(collapsed == 10) + 1))
        self._bounds: list[int] = self.places[self.starts[1:] - 1].tolist()

    def place(self, at: int) -> tuple[int, int]:
        """The line's number, and the record's place in that line."""
        return (self.first_number, at) if self._is_one_line else (self.first_number + at, 0)

    def line(self, at: int) -> str:
        return self.data[self._bounds[at - 1] + 1 if at else 0 : self._bounds[at]].decode()

    def values(self, rows: Indexes, start: int, end: int) -> list[float]:
        origins = self.starts[rows]
        spans = zip(self.places[origins + start].tolist(), self.places[origins + end].tolist(), strict=True)
        data = self.data
        return [float(data[a:b]) for a, b in spans]


class Bulk:
    def __init__(self, series: SeriesSet) -> None:
        self._series = series
        self._plans: dict[bytes, Plan] = {}
        self._sightings: dict[int, int] = {}
        self._template_bytes = 0

    def forget(self) -> None:
        """Start afresh, as when a new header changes what rows mean."""
        self._plans = {}
        self._template_bytes = 0

    def read(self, block: Block, read_line: Callable[[int], None], needs_line: Callable[[int], bool]) -> None:
        """Call `read_line` for unfamiliar lines and those that `needs_line` asks for, and take the rest in bulk."""
        if self._template_bytes > _MOST_TEMPLATE_BYTES or len(self._sightings) > _MOST_TEMPLATE_BYTES // _ENTRY_BYTES:
            self.forget()
            self._sightings.clear()
        groups: dict[Plan, list[int]] = defaultdict(list)
        new_templates, plans, is_needed = 0, self._plans, True
        is_telling: Callable[[bytes], object] | None = None
        for at, template in enumerate(block.templates):
            if is_needed:
                is_needed = needs_line(at)
            if not is_needed:
                if (plan := plans.get(template)) is not None:
                    groups[plan].append(at)
                    continue
                new_templates += hash(template) not in self._sightings
                is_near_end = at >= len(block.templates) - EDGE
                if new_templates > _MOST_NEW_TEMPLATES and not is_near_end:
                    is_telling = is_telling or self._telling_test()
                    if not is_telling(template.lower()):
                        continue
            read_line(at)
            is_needed = True
            plans = self._plans
        self._absorb(block, groups)

    def learn(self, template: bytes, line: str, text: str, readings: Sequence[Reading]) -> None:
        """Note that `line`, cleaned to `text`, gave these readings and nothing else."""
        key = hash(template)
        self._sightings[key] = self._sightings.get(key, 0) + 1
        if self._sightings[key] < _SIGHTINGS or template in self._plans:
            return
        plan = []
        for reading in readings:
            span = _template_span(line, text, reading)
            if span is None:
                return
            if series := self._series.get(reading.name, reading.role):
                plan.append((series, *span))
        self._plans[template] = tuple(plan)
        self._template_bytes += len(template) + _ENTRY_BYTES

    def _telling_test(self) -> Callable[[bytes], object]:
        """Once there is no room for more curves, a metric under yet another name would be read only to be dropped."""
        if not self._series.is_crowded:
            return _TELLING.search
        names = _MAIN_NAMES.union(*(_NAME.findall(series.name.lower().encode()) for series in self._series.all()))
        return lambda template: not names.isdisjoint(_NAME.findall(template)) or _TROUBLE.search(template)

    def _absorb(self, block: Block, groups: dict[Plan, list[int]]) -> None:
        columns: dict[Series, tuple[list[int], list[float]]] = defaultdict(lambda: ([], []))
        for plan, rows in groups.items():
            indexes = np.array(rows)
            for series, start, end in plan:
                columns[series][0].extend(rows)
                columns[series][1].extend(block.values(indexes, start, end))
        for series, (rows, values) in columns.items():
            _merge(series, block, rows, values)


def _template_span(line: str, text: str, reading: Reading) -> tuple[int, int] | None:
    """Where a number of the cleaned line lies in the template of the raw one."""
    visible = list(range(len(line)))
    if "\x1b" in line:
        hidden = {at for found in ESCAPE.re.finditer(line) for at in range(*found.span())}
        visible = [at for at in visible if at not in hidden]
    offset = "".join(line[at] for at in visible).rfind(text)
    if offset < 0:
        return None
    start, end = visible[offset + reading.start], visible[offset + reading.end - 1] + 1
    number = line[start:end]
    is_whole = not line[start - 1 : start].isdigit() and not line[end : end + 1].isdigit()
    if (
        not is_whole
        or not number.isascii()
        or "#" in number
        or "," in number
        or number != text[reading.start : reading.end]
    ):
        return None
    return len(_DIGIT_RUN.sub(b"0", line[:start].encode())), len(_DIGIT_RUN.sub(b"0", line[:end].encode()))


def _merge(series: Series, block: Block, rows: list[int], found: list[float]) -> None:
    """Join the block's values, in order, with those that the full reader took, and pass on the ones worth keeping."""
    pending, series.pending = series.pending, []
    lines = np.array([row.number - block.first_number + row.part for _, row in pending] + rows)
    order = np.argsort(lines, kind="stable")
    values = np.array([value for value, _ in pending] + found)[order]
    count, is_finite = len(values), np.isfinite(values)
    series.widen_stride(series.count + count)
    chosen = {*range(-series.count % series.stride, count, series.stride), *range(count - EDGE, count)}
    chosen.update(range(EDGE if series.count < EDGE else 2))
    chosen.add(int(np.where(is_finite, values, -np.inf).argmax()))
    changes = (np.flatnonzero(is_finite[1:] != is_finite[:-1]) + 1).tolist()
    for change in changes[:CHANGES] + changes[-CHANGES:]:
        chosen.update(range(change - EDGE, change + 2))

    def row_of(origin: int) -> Row:
        if origin < len(pending):
            return pending[origin][1]
        at = rows[origin - len(pending)]
        return Row(block.place(at)[0], clean(block.line(at))[:MAX_LINE_CHARS])

    points = [
        Point(series.count + at, float(values[at]), row_of(order[at])) for at in sorted(chosen) if 0 <= at < count
    ]
    series.extend(points, count)

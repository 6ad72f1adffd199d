"""The paste's physical lines to the lines that were printed or typed. Each keeps the number where it starts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from triage.paste import clean
from triage.paste.layout import MOST_WRAPPED_ROWS, Layout, continues, detect_layout, once, without_gutter
from triage.paste.patterns import Lazy, template
from triage.paste.resplit import (
    MAX_LINE_CHARS,
    has_lost_breaks,
    pair_lines,
    record_gap,
    resplit,
    telling_stretches,
    windows,
)

_HEADER = "Traceback (most recent call last)"
_LONGEST_PREFIX = 120
_SLURM_TASK = Lazy(r" *(\d{1,5}): *")
_LITERAL_ESCAPE = Lazy(r"\\(?:u[0-9a-fA-F]{4}|x1b|[nrt\"'\\])")
_LITERALS = {"n": "\n", "r": "\r", "t": "\t", "x1b": "\x1b"}
_LOG_KEYS = ("log", "textPayload")
_DEEPEST_QUOTING = 3
# With this many redrawn lines each is an epoch, and its last frame speaks for it. Fewer may hold the whole run.
_EPOCH_BARS = 3
# A shorter line is read sooner than numpy loads.
_ENDLESS_CHARS = 50_000


class Piece(NamedTuple):
    number: int
    text: str
    rank: int | None = None
    is_indented: bool = False
    is_overflow: bool = False  # a later part of a line too long to keep whole


class Unwrapper:
    def __init__(self, head: list[str], depth: int = 0) -> None:
        self.layout = detect_layout([line.removesuffix("\r") for line in head])
        self._depth = depth
        self._every_frame = sum("\r" in line[:-1] or "\b" in line for line in head) < _EPOCH_BARS
        self._is_flat = sum(bool(line.strip()) for line in head) == 1
        self._held: list[str] = []
        self._held_number = 0
        self._record_gap: re.Pattern[str] | None = None
        self._traceback_prefix: tuple[str, int] | None = None
        self._in_group = False  # an exception group draws a margin beside its tracebacks

    @property
    def is_plain(self) -> bool:
        """Whether a line can be understood without its neighbours."""
        return self.layout == Layout()

    def records(self, line: str, *, is_mid_line: bool, is_crowded: bool) -> str | None:
        """A part of an endless line with one record a line, if it is made of like records or of redrawn bars.

        `is_crowded`: there are so many names that they will not repeat, so each value is a record of its own.
        """
        if len(line) < _ENDLESS_CHARS or not self.is_plain or "\b" in line or "\\n" in line:
            return None
        if "\r" in line.rstrip("\r"):
            return line.replace("\r", "\n") if self._every_frame else None
        # Only the start of a line shows which of the repeating words opens a record.
        if not (is_mid_line and self._record_gap and self._record_gap.search(line, 0, MAX_LINE_CHARS)):
            self._record_gap = record_gap(line)
        if self._record_gap:
            return self._record_gap.sub("\n", line)
        return pair_lines(line) if is_crowded else None

    def feed(self, number: int, line: str) -> Iterator[Piece]:
        line = without_gutter(line.removesuffix("\r"), number, self.layout)
        if not self.layout.wrap_width:
            yield from self._pieces(number, line)
            return
        if self._held and (not continues(line, self._held[0]) or len(self._held) >= MOST_WRAPPED_ROWS):
            yield from self.flush()
        if not self._held:
            self._held_number = number
        self._held.append(line)
        if len(line) != self.layout.wrap_width:
            yield from self.flush()

    def flush(self) -> Iterator[Piece]:
        line, self._held = "".join(self._held), []
        yield from self._pieces(self._held_number, line)

    def _pieces(self, number: int, line: str) -> Iterator[Piece]:
        redrawn = "\r" in line or "\b" in line
        for frame in clean.frames(line, every=self._every_frame) if redrawn else (line,):
            text, rank = clean.without_prefixes(clean.unescape(frame))
            if self._depth < _DEEPEST_QUOTING and (quoted := _quoted_log(text, self._is_flat)) is not None:
                yield from self._nested(number, quoted)
                continue
            if self._traceback_prefix or self._in_group or _HEADER in text:
                text, rank = self._without_traceback_prefix(text, rank)
            is_indented = text.startswith(("    ", "\t"))
            if not (text := text.strip()):
                continue
            for part in clean.split_after_bar(text) if "%|" in text else telling_stretches(text):
                is_flat = self._is_flat or len(part) > MAX_LINE_CHARS or has_lost_breaks(part)
                for piece in resplit(part) if is_flat else (part,):
                    for at, window in enumerate(windows(piece)):
                        if not clean.is_furniture(window) and not clean.is_bare_bar(window):
                            yield Piece(number, window, rank, is_indented and not is_flat, at > 0)

    def _nested(self, number: int, text: str) -> Iterator[Piece]:
        lines = once(text.split("\n"))
        inner = Unwrapper(lines, self._depth + 1)
        inner._is_flat &= self._is_flat
        for at, line in enumerate(lines, 1):
            yield from (piece._replace(number=number) for piece in inner.feed(at, line))
        yield from (piece._replace(number=number) for piece in inner.flush())

    def _without_traceback_prefix(self, text: str, rank: int | None) -> tuple[str, int | None]:
        """Whatever stands before a traceback's header, a logger or a launcher puts before each of its lines."""
        self._in_group = self._in_group or f"+ Exception Group {_HEADER}" in text
        if self._in_group and text.startswith("  ") and text.lstrip().startswith(("| ", "+")):
            return text.lstrip()[2:] if "+-" not in text else "", rank
        at = text.find(_HEADER)
        if 0 < at <= _LONGEST_PREFIX and text.endswith(":") and not text[:at].isspace():
            prefix = text[:at].rstrip()
            if prefix[-1] in ":]|)-" and prefix.isascii() and any(map(str.isdigit, prefix)):
                self._traceback_prefix = (template(prefix), len(prefix))
        if not self._traceback_prefix:
            return text, rank
        shape, length = self._traceback_prefix
        for end in (length, length + 1, length - 1):
            if template(text[:end]) == shape:
                task = _SLURM_TASK.re.fullmatch(text[:end])
                return text[end:].removeprefix(" "), int(task[1]) if task else rank
        return text, rank


def _quoted_log(text: str, is_whole_paste: bool) -> str | None:
    """The log inside a JSON record or a string literal, if this line is one."""
    breaks = text.count("\\n")
    if text.startswith(("{", '"')) and (breaks or text.startswith('{"log":') or '"textPayload"' in text):
        import json

        try:
            record = json.loads(text)
        except (ValueError, RecursionError):
            record = None
        if isinstance(record, str):
            return record
        if isinstance(record, dict):
            logs = {k: v for k, v in record.items() if isinstance(v, str) and (k in _LOG_KEYS or "\n" in v)}
            if logs:
                rest = {key: value for key, value in record.items() if key not in logs and isinstance(value, float)}
                return "\n".join([*([json.dumps(rest)] if rest else []), *logs.values()])
    is_traceback = _HEADER + ":\\n" in text or "\\n  File " in text
    if is_traceback or (breaks >= 3 and (is_whole_paste or len(text) > MAX_LINE_CHARS) and ":\\" not in text):
        literal = text[1:-1] if text[0] == text[-1] and text[0] in "'\"" else text
        return _LITERAL_ESCAPE.re.sub(lambda found: _literal(found[0][1:]), literal)
    return None


def _literal(escape: str) -> str:
    return chr(int(escape[1:], 16)) if escape[0] == "u" else _LITERALS.get(escape, escape)

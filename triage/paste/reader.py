"""Drive one text through unwrapping, classifying and keeping, and make a Paste of what is left."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from triage.paste.curves import build_curves, in_order
from triage.paste.folding import narrow
from triage.paste.keep import Keeper, is_alarming
from triage.paste.kinds import Classifier, Judged
from triage.paste.layout import once
from triage.paste.masking import mask, strip_controls
from triage.paste.metrics import Position, read_position
from triage.paste.patterns import Lazy
from triage.paste.records import Error, Line, LineKind, Paste, Shape
from triage.paste.resplit import MAX_LINE_CHARS
from triage.paste.series import Row, Series, SeriesSet
from triage.paste.shapes import find_shapes
from triage.paste.tables import is_bare_header
from triage.paste.tracebacks import Failure
from triage.paste.unwrap import Piece, Unwrapper
from triage.paste.voice import language

if TYPE_CHECKING:
    from triage.paste.bulk import Bulk

_EPOCH_HEADING = Lazy(r"(?:.{0,60}\W)?[Ee]poch\W{1,4}(\d{1,9}(?:\.\d{1,20})?)(?: ?/ ?\d+)?\W{0,20}$")
# A run that logs this many more losses after an exception has survived it, or was started again.
_POINTS_TO_SURVIVE = 50
# A paste up to this long is read without numpy, and this much of a longer one tells its layout.
LINES_READ_ONE_BY_ONE = 3000


class Reader:
    def __init__(self, source: str | None = None) -> None:
        self.series = SeriesSet()
        self.has_text = False
        self._source = source
        self._classifier = Classifier()
        self._keeper = Keeper()
        self._unwrapper = Unwrapper([])
        self._bulk: Bulk | None = None
        self._number = 1  # of the line that the next block starts in
        self._is_mid_line = False
        self._epoch: float | None = None

    def read(self, blocks: Iterable[str]) -> Paste:
        blocks = iter(blocks)
        block, following = next(blocks, ""), next(blocks, None)
        head = block.removesuffix("\n").split("\n")
        if following is None:
            head = once(head)
        self._unwrapper = Unwrapper(head[:LINES_READ_ONE_BY_ONE])
        if len(head) <= LINES_READ_ONE_BY_ONE and following is None:
            for number, line in enumerate(head, 1):
                self._read_line(number, line)
            self._advance(block)
        else:
            self.feed(block)
        while following is not None:
            self.feed(following)
            following = next(blocks, None)
        for piece in self._unwrapper.flush():
            self._take(piece)
        return self._finish()

    def feed(self, text: str) -> None:
        """Read whole lines, or a part of one long line."""
        body = text.removesuffix("\n")
        if self._unwrapper.is_plain and body.count("\n") > LINES_READ_ONE_BY_ONE // 10:
            self._read_in_bulk(body, self._number)
        else:
            for number, line in enumerate(body.split("\n"), self._number):
                is_mid_line = self._is_mid_line and number == self._number
                if records := self._unwrapper.records(line, is_mid_line=is_mid_line, is_crowded=self.series.is_crowded):
                    self._read_in_bulk(records, number, is_one_line=True)
                else:
                    self._read_line(number, line)
        self._advance(text)

    def _advance(self, text: str) -> None:
        self.has_text = self.has_text or text[:1].isalnum() or bool(strip_controls(text).strip())
        self._number += text.count("\n")
        self._is_mid_line = not text.endswith("\n")
        for series in self.series.all():
            series.settle()

    def _read_in_bulk(self, body: str, first_number: int, *, is_one_line: bool = False) -> None:
        from triage.paste.bulk import Block, Bulk

        bulk = self._bulk = self._bulk or Bulk(self.series)
        block = Block(body, first_number, is_one_line=is_one_line)
        tables, tracebacks = self._classifier.tables, self._classifier.tracebacks

        def read_line(at: int) -> None:
            line, revision, epoch = block.line(at), tables.revision, self._epoch
            number, part = block.place(at)
            judged = self._read_line(number, line, part)
            if tables.revision != revision:
                bulk.forget()
            elif len(line) <= MAX_LINE_CHARS and self._epoch == epoch and _stands_alone(judged, line):
                text, readings = (judged[0].piece.text, judged[0].readings) if judged else ("", ())
                bulk.learn(block.templates[at], line, text, readings)

        for series in self.series.all():  # what came before the block is not to be sorted into it
            series.settle()
        bulk.read(block, read_line, lambda at: tracebacks.is_busy(block.place(at)[0]))

    def _read_line(self, number: int, line: str, part: int = 0) -> list[Judged]:
        return [judged for piece in self._unwrapper.feed(number, line) for judged in self._take(piece, part)]

    def _take(self, whole: Piece, part: int = 0) -> list[Judged]:
        verdicts = list(self._classifier.judge(whole))
        for piece, kind, readings in verdicts:
            if readings:
                row = Row(piece.number, piece.text, self._epoch, part)
                for reading in readings:
                    if series := self.series.get(reading.name, reading.role):
                        series.pending.append((reading.value, row))
            elif kind != "source" and "poch" in piece.text and (heading := _EPOCH_HEADING.re.match(piece.text)):
                self._epoch = float(heading[1])
            if not piece.is_overflow or kind != "output" or is_alarming(piece.text):
                self._keeper.offer(Line(piece.number, piece.text, kind, self._source))
        return verdicts

    def _position(self, row: Row) -> Position:
        text = narrow(row.text)
        position = self._classifier.tables.position(text) or read_position(text)
        return position if position.epoch is not None else position._replace(epoch=row.epoch)

    def _finish(self) -> Paste:
        for series in self.series.all():
            series.settle()
        ordered = in_order(self.series.all())
        lines = {(line.number, line.text): line for line in self._keeper.lines()}
        offered = list(lines.values())

        def cite(number: int, text: str, kind: LineKind) -> Line:
            """Cited lines are always among the paste's lines."""
            line = lines.setdefault((number, text), Line(number, text, kind, self._source))
            if kind == "error" and line.kind == "warning":
                line = lines[number, text] = replace(line, kind=kind)
            return _masked(line)

        errors = tuple(
            Error(
                cite(failure.piece.number, failure.piece.text, "error"),
                "\n".join(map(mask, failure.parts)),
                failure.rank,
                tuple(map(mask, failure.paths)),
            )
            for failure in _real(self._classifier.tracebacks.failures, ordered)
        )
        shapes = tuple(
            Shape(
                found.id,
                mask(found.series.name),
                tuple(dict.fromkeys(cite(p.row.number, p.row.text, "metric") for p in found.points)),
                tuple(found.values.items()),
                found.onset,
            )
            for found in find_shapes(ordered, self._position)
        )
        # Where one physical line held many, a cited line goes back beside the others of its kind.
        places = {(line.number, line.kind): at for at, line in enumerate(offered)}
        order = [
            at if at < len(offered) else places.get((ln.number, ln.kind), at) for at, ln in enumerate(lines.values())
        ]
        placed = sorted(zip(lines.values(), order, strict=True), key=lambda pair: (pair[0].number, pair[1]))
        kept = tuple(_masked(line) for line, _ in placed)
        lang = language(kept)
        if len(kept) == 1 and kept[0].kind == "output" and is_bare_header(narrow(kept[0].text)):
            kept = ()  # the names of a table with no rows would be taken for a complaint about them
        line_count = self._number - (not self._is_mid_line)
        return Paste(kept, errors, build_curves(ordered, self._source), shapes, lang, line_count)


def _masked(line: Line) -> Line:
    text = mask(line.text)
    return line if text == line.text else replace(line, text=text)


def _stands_alone(judged: list[Judged], line: str) -> bool:
    """Whether every line of this template means the same, wherever it is."""
    if not judged:
        return True
    if len(judged) > 1 or judged[0].kind in ("frame", "source", "error"):
        return False
    return not judged[0].readings or ("\r" not in line.strip("\r") and "\b" not in line)


def _real(failures: list[Failure], ordered: list[Series]) -> list[Failure]:
    """Leave out what the run survived, and lines logged as errors when something surer follows."""

    def points_after(failure: Failure) -> int:
        later = (next((s.count - p.at for p in s.points if p.row.number > failure.piece.number), 0) for s in progress)
        return max(later, default=0)

    progress = [series for series in ordered if series.role not in ("lr", "grad-norm", "loss-scale")][:3]
    certain, repeats = [], []
    for failure in failures:
        if failure.is_certain and points_after(failure) < _POINTS_TO_SURVIVE:
            certain.append(failure)
        elif failure.is_certain and failure.again and points_after(failure.again) < _POINTS_TO_SURVIVE:
            repeats.append(failure.again)
    for repeat in repeats:
        at = next((at for at, other in enumerate(certain) if other.piece.number > repeat.piece.number), len(certain))
        certain.insert(at, repeat)
    return certain or [failure for failure in failures if not failure.is_certain and not points_after(failure)]

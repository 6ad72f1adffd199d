"""The log as the page shows it: the lines that were kept, their neighbours, and which of them are evidence."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from triage.diagnosis import Diagnosis, Evidence, FirstError
from triage.paste import Line, Paste, mask
from triage.paste.clean import clean, frames
from triage.paste.decode import text_blocks
from triage.paste.keep import bounded
from triage.paste.patterns import template
from triage.paste.resplit import MAX_LINE_CHARS
from triage.web.uploads import Upload

Mark = Literal["evidence", "fallout", ""]
# A log this short is shown whole; of a longer one, what was kept and the lines around its turning points.
_WHOLE_LOG_LINES = 300
_LINES_AROUND = 8
# A smaller jump in the numbering is only blank lines, rules or a line that was wrapped.
_LEAST_GAP = 4


@dataclass(frozen=True)
class Row:
    number: int
    lines: tuple[Line, ...]  # several when the paste lost its line breaks
    mark: Mark
    skipped: int  # lines left out just before this one


def anchor(number: int, source: str | None) -> str:
    return f"L{number}-{zlib.crc32(source.encode()):x}" if source else f"L{number}"


def _turning_points(paste: Paste) -> list[Line]:
    return [*(error.line for error in paste.errors), *(line for shape in paste.shapes for line in shape.evidence)]


def _numbered(upload: Upload, wanted: set[int], max_bytes: int) -> Iterator[tuple[int, str]]:
    upload.stream.seek(0)
    first, last_wanted = 1, max(wanted, default=0)
    for block in text_blocks(upload.stream, max_bytes, None):
        if first > last_wanted:
            return
        last = first + block.count("\n")
        if here := [number for number in wanted if first <= number <= last]:
            texts = block.split("\n")
            yield from ((number, texts[number - first]) for number in sorted(here))
        first = last


def dropped_repeats(paste: Paste, uploads: Sequence[Upload], max_bytes: int) -> tuple[Line, ...]:
    """Lines that the reader dropped as repeats, and that a person expects to see.

    Only a line that differs from a kept one in its numbers comes back. Any other may be a piece of a wrapped secret,
    which the reader masked whole and which could not be recognised alone.
    """
    repeats = []
    for upload in uploads:
        kept = [line for line in (*paste.lines, *_turning_points(paste)) if line.source == upload.source]
        kinds = {template(line.text): line.kind for line in kept}
        wanted = set(range(1, min(paste.line_count, _WHOLE_LOG_LINES) + 1))
        if paste.line_count > _WHOLE_LOG_LINES:
            centres = [line.number for line in _turning_points(paste) if line.source == upload.source]
            wanted = {centre + step for centre in centres for step in range(-_LINES_AROUND, _LINES_AROUND + 1)}
        for number, raw in _numbered(upload, wanted - {line.number for line in kept}, max_bytes):
            last_drawn = "".join(frames(raw[-MAX_LINE_CHARS:], every=True)[-1:])
            text = mask(clean(last_drawn))
            if kind := kinds.get(template(text)):
                repeats.append(Line(number, text, kind, upload.source))
    return tuple(bounded(repeats))


def _traceback_above(number: int, lines: dict[int, list[Line]]) -> Iterator[int]:
    above = sorted((each for each in lines if each < number), reverse=True)
    return takewhile(lambda each: lines[each][0].kind in ("frame", "source"), above)


def listing(paste: Paste, repeats: Sequence[Line], diagnosis: Diagnosis) -> dict[str | None, list[Row]]:
    """The rows of each source. Every line that the diagnosis quotes is among them."""
    telling: list[Evidence | FirstError] = [diagnosis.error] if diagnosis.error else []
    telling += [each for symptom in diagnosis.symptoms for each in symptom.evidence]
    telling += [each for cause in diagnosis.causes[:1] for each in cause.evidence]
    marks: dict[tuple[str | None, int], Mark] = {(each.source, each.line): "fallout" for each in diagnosis.fallout}
    marks.update(((each.source, each.line), "evidence") for each in telling)

    sources: dict[str | None, dict[int, list[Line]]] = {}
    for line in paste.lines:
        sources.setdefault(line.source, {}).setdefault(line.number, []).append(line)
    for line in (*_turning_points(paste), *repeats):
        sources.setdefault(line.source, {}).setdefault(line.number, [line])
    for quoted in (*telling, *diagnosis.fallout, *(each for cause in diagnosis.causes for each in cause.evidence)):
        line = Line(quoted.line, quoted.text, "output", quoted.source)
        sources.setdefault(line.source, {}).setdefault(line.number, [line])

    for each in diagnosis.fallout:  # with the traceback that leads to it
        for number in _traceback_above(each.line, sources[each.source]):
            marks.setdefault((each.source, number), "fallout")

    def rows(source: str | None) -> Iterator[Row]:
        previous = 0
        for number, lines in sorted(sources[source].items()):
            skipped = number - previous - 1
            yield Row(number, tuple(lines), marks.get((source, number), ""), skipped if skipped >= _LEAST_GAP else 0)
            previous = number

    return {source: list(rows(source)) for source in sources}

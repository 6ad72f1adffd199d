"""The log as the page shows it: the lines that were kept, their neighbours, and which of them are evidence."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from triage.diagnosis import Diagnosis, Evidence, FirstError
from triage.paste import Line, Paste
from triage.web.repeats import turning_points

Mark = Literal["evidence", "fallout", ""]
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
    for line in (*turning_points(paste), *repeats):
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

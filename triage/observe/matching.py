"""Running every signature over a paste."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from triage.knowledge.patterns import find
from triage.knowledge.records import Signature
from triage.observe.prefilter import Prefilter
from triage.paste import Line, fold


@dataclass(frozen=True)
class Hit:
    signature: Signature
    start: int  # in bytes of the joined text
    end: int
    line: Line
    captured: dict[str, str]

    def overlaps(self, other: "Hit") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Scan:
    text: bytes
    hits: tuple[Hit, ...]  # in order of position

    def with_role(self, *roles: str) -> list[Hit]:
        return [hit for hit in self.hits if hit.signature.role in roles]

    def wording(self, *kinds: str) -> list[Hit]:
        return [hit for hit in self.with_role("wording") if hit.signature.owner in kinds]


class Matcher:
    def __init__(self, signatures: Sequence[Signature], prefilter: Prefilter) -> None:
        self._signatures, self._prefilter = signatures, prefilter

    def scan(self, lines: Sequence[Line]) -> Scan:
        """The lines are joined by spaces, so that a match does not depend on where the paste was wrapped."""
        lines = [line for line in lines if line.kind != "source"]
        if not lines:
            return Scan(b"", ())
        parts = [fold(line.text).encode(errors="replace") for line in lines]
        ends = list(accumulate(len(part) + 1 for part in parts))
        text = b" ".join(parts)
        hits = []
        for place in self._prefilter.candidates(text.decode()):
            signature = self._signatures[place]
            for start, end, captured in find(signature, text):
                # A match that runs over several lines is quoted by the one that holds its middle.
                middle = min(bisect_right(ends, (start + end) // 2), len(lines) - 1)
                hits.append(Hit(signature, start, end, lines[middle], captured))
        return Scan(text, tuple(sorted(hits, key=lambda hit: hit.start)))

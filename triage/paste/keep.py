"""Choose the lines worth keeping from a paste of any length."""

from collections import defaultdict
from collections.abc import Sequence

from triage.paste.patterns import Lazy, template
from triage.paste.records import Line

MAX_LINES = 2000
MAX_CHARS = 200_000
# Lines that differ only in their numbers: a few may matter, as with two shapes or two GPUs.
_MOST_ALIKE = {"prose": 20, "code": 20, "frame": 12, "source": 12, "error": 4}
_MOST_ALIKE_OTHERS = 3
_MOST_REMEMBERED = 100_000
_ALARMING = Lazy(r"error|fail|fatal|\bnan\b|\binf\b|overflow|kill|signal|exit|memory|timeout|not |错|失败")


class Keeper:
    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._chars = 0
        self._texts: set[int] = set()
        self._templates: dict[int, int] = {}

    def offer(self, line: Line) -> None:
        if len(self._texts) > _MOST_REMEMBERED:
            self._texts.clear()
            self._templates.clear()
        shape = hash((template(line.text), line.kind))
        alike = self._templates.get(shape, 0)
        text = hash((line.text, line.kind))
        if alike >= _MOST_ALIKE.get(line.kind, _MOST_ALIKE_OTHERS) or text in self._texts:
            return
        self._templates[shape] = alike + 1
        self._texts.add(text)
        self._lines.append(line)
        self._chars += len(line.text)
        if len(self._lines) > 3 * MAX_LINES or self._chars > 3 * MAX_CHARS:
            self._lines = bounded(self._lines)
            self._chars = sum(len(kept.text) for kept in self._lines)

    def lines(self) -> list[Line]:
        return bounded(self._lines)


def is_alarming(text: str) -> bool:
    return bool(_ALARMING.re.search(text.lower()))


def bounded(lines: Sequence[Line]) -> list[Line]:
    """At most MAX_LINES and MAX_CHARS. Each kind has an equal claim, and a kind over its share loses its middle."""
    if len(lines) <= MAX_LINES and sum(len(line.text) for line in lines) <= MAX_CHARS:
        return list(lines)
    costs = [max(len(line.text), MAX_CHARS // MAX_LINES) for line in lines]
    tiers: dict[str, list[int]] = defaultdict(list)
    for at, line in enumerate(lines):
        tiers["alarming" if line.kind == "output" and is_alarming(line.text) else line.kind].append(at)
    kept, room = [], MAX_CHARS
    for done, tier in enumerate(sorted(tiers.values(), key=lambda tier: sum(costs[at] for at in tier))):
        floor = room - room // (len(tiers) - done)
        for turn in range(len(tier)):
            at = tier[-1 - turn // 2] if turn % 2 else tier[turn // 2]
            if room - costs[at] < floor:
                break
            room -= costs[at]
            kept.append(at)
    return [lines[at] for at in sorted(kept)]

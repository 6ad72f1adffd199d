"""One metric's values, in bounded memory: an even sample, and the points that a shape may cite."""

from collections import Counter
from collections.abc import Iterable
from math import isfinite
from typing import NamedTuple

from triage.paste.records import CurveRole

# Kept whole at each end, and before a value stops or starts being finite.
EDGE = 12
# Of the changes between finite and not, this many first and last ones are kept.
CHANGES = 4
SAMPLE = 256
MAX_SERIES = 64
# Room that loss terms and scores, of which there may be any number, leave for the other roles.
_RESERVED_SERIES = 16


class Row(NamedTuple):
    number: int
    text: str
    epoch: float | None = None  # from a line above, for logs that give it a line of its own
    part: int = 0  # its place among the records of an endless line


class Point(NamedTuple):
    at: int  # how many values came before
    value: float
    row: Row


class Series:
    def __init__(self, name: str, role: CurveRole) -> None:
        self.name = name
        self.role = role
        self.is_stand_in = False  # a term that takes the place of a total loss
        self.count = 0
        self.stride = 1
        self.points: list[Point] = []
        self.pending: list[tuple[float, Row]] = []

    def settle(self) -> None:
        pending, self.pending = self.pending, []
        self.extend((Point(at, *entry) for at, entry in enumerate(pending, self.count)), len(pending))

    def extend(self, points: Iterable[Point], count: int) -> None:
        """Take `points`, chosen from `count` further values."""
        self.points.extend(points)
        self.count += count
        if len(self.points) > 3 * SAMPLE:
            self._thin()

    def sample(self) -> list[Point]:
        """Evenly spaced finite points."""
        finite = [point for point in self.points if isfinite(point.value)]
        even = [point for point in finite if point.at % self.stride == 0]
        return even if len(even) >= EDGE else finite

    def widen_stride(self, count: int) -> None:
        while count > self.stride * 2 * SAMPLE:
            self.stride *= 2

    def _thin(self) -> None:
        self.widen_stride(self.count)
        points = self.points
        finite = [isfinite(point.value) for point in points]
        changes = [at for at in range(1, len(points)) if finite[at] != finite[at - 1]]
        kept = {*range(EDGE), *range(len(points) - EDGE, len(points))}
        for change in changes[:CHANGES] + changes[-CHANGES:]:
            kept.update(range(change - EDGE, change + 2))
        later = [at for at in range(EDGE, len(points)) if finite[at] and points[at].at > self.count // 10]
        kept.add(max(later, key=lambda at: points[at].value, default=0))
        self.points = [point for at, point in enumerate(points) if at in kept or point.at % self.stride == 0]


class SeriesSet:
    def __init__(self) -> None:
        self._series: dict[tuple[str, CurveRole], Series] = {}
        self._roles: Counter[CurveRole] = Counter()

    def get(self, name: str, role: CurveRole) -> Series | None:
        """None once there is no room for another of this role."""
        series = self._series.get((name, role))
        if series is None and len(self._series) < MAX_SERIES - (_RESERVED_SERIES if self._roles[role] >= 2 else 0):
            self._roles[role] += 1
            series = self._series[name, role] = Series(name, role)
        return series

    @property
    def is_crowded(self) -> bool:
        """No room is left for a role that already has its curves."""
        return len(self._series) >= MAX_SERIES - _RESERVED_SERIES

    def all(self) -> list[Series]:
        return list(self._series.values())

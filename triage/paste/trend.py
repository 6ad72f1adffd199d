"""A curve's level, drift and noise over its latest run, and where in training that run lies."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from math import isfinite, sqrt
from typing import NamedTuple

from triage.paste.metrics import Position
from triage.paste.records import Onset
from triage.paste.series import Point, Row, Series

Locate = Callable[[Row], Position]

# Few logs print their first line later than this.
_LATEST_FIRST_STEP = 100
_LATEST_FIRST_SHARE = 0.05
# Before this many epochs or steps, a curve that has not moved yet may only be warming up.
_EPOCHS_TO_JUDGE = 2
_STEPS_TO_JUDGE = 200
_POINTS_TO_JUDGE = 20
_LEAST_RUN = 3


class Found(NamedTuple):
    id: str
    series: Series
    points: Sequence[Point]
    values: dict[str, str]
    onset: Onset | None = None


def figure(value: float) -> str:
    return f"{value:.0f}" if 1000 <= abs(value) < 1e7 else f"{value:.4g}"


def median(values: Sequence[float]) -> float:
    ordered = sorted(values)
    return ordered[(len(ordered) - 1) // 2] / 2 + ordered[len(ordered) // 2] / 2


def went_back(before: Position, after: Position) -> bool:
    """Whether training started over between two lines."""
    if before.epoch is not None and after.epoch is not None:
        return after.epoch < before.epoch
    return before.step is not None and after.step is not None and after.step < before.step


def is_start(first: Position, second: Position | None) -> bool | None:
    """Whether a curve whose first two lines are here begins with training. None when the log does not say."""
    if first.epoch is not None and first.epoch > 1:
        return False
    if first.epoch is not None and first.epoch % 1:  # the share of an epoch, as the Hugging Face Trainer gives it
        pace = second.epoch - first.epoch if second and second.epoch is not None else 0
        return first.epoch <= max(_LATEST_FIRST_SHARE, 1.5 * pace)
    if first.step is None or (second and first.epoch is not None and second.epoch != first.epoch):
        return None if first.epoch is None else True
    interval = second.step - first.step if second and second.step is not None else 0
    return first.step <= max(_LATEST_FIRST_STEP, interval)


class Trend:
    """Needs at least one finite point."""

    def __init__(self, series: Series, locate: Locate) -> None:
        self.series = series
        self._locate = locate
        self.points = _latest_run(series.sample(), locate)
        self.values = [point.value for point in self.points]
        self.size = len(self.values)
        self.window = max(1, self.size // 10, min(3, self.size // 3))
        self.head = median(self.values[: self.window])
        self.tail = median(self.values[-self.window :])

    @cached_property
    def noise(self) -> float:
        """How far one value strays from its neighbours' line."""
        values = self.values
        if self.size < 3 or values in (sorted(values), sorted(values, reverse=True)):
            return 0.0
        return median([abs(a - 2 * b + c) for a, b, c in zip(values, values[1:], values[2:], strict=False)]) / 1.65

    @property
    def margin(self) -> float:
        """Two levels closer than this may differ by chance."""
        return 3 * self.noise / sqrt(self.window)

    @cached_property
    def levels(self) -> list[float]:
        """The median of each window in turn."""
        starts = range(0, self.size - self.window + 1, max(1, self.window // 2))
        return [median(self.values[at : at + self.window]) for at in starts]

    @cached_property
    def from_start(self) -> bool | None:
        second = self._locate(self.points[1].row) if self.size > 1 else None
        return is_start(self._locate(self.points[0].row), second)

    @cached_property
    def epochs(self) -> float:
        """How many lie between the run's ends, as far as the log says."""
        return (self._locate(self.points[-1].row).epoch or 0) - (self._locate(self.points[0].row).epoch or 0)

    @cached_property
    def is_long(self) -> bool:
        """Covers enough training that it should have moved."""
        first, last = self._locate(self.points[0].row), self._locate(self.points[-1].row)
        epochs, steps = self.epochs, (last.step or 0) - (first.step or 0)
        is_unplaced = last == Position() and self.size >= _POINTS_TO_JUDGE
        return self.size >= _LEAST_RUN and (epochs >= _EPOCHS_TO_JUDGE or steps >= _STEPS_TO_JUDGE or is_unplaced)

    @cached_property
    def is_one_step(self) -> bool:
        """Several ranks printed the same step, which says nothing of change."""
        first, last = self._locate(self.points[0].row), self._locate(self.points[-1].row)
        return first == last and first.step is not None

    def found(self, shape: str, *between: Point, **values: str) -> Found:
        """A shape that cites the run's ends."""
        first = self.points[0]
        last = next(p for p in reversed(self.series.points) if isfinite(p.value))
        if self.series.stride == 1:
            last = self.points[-1]
        numbers = {"first": figure(first.value), "last": figure(last.value), "count": str(last.at - first.at + 1)}
        return Found(shape, self.series, (first, *between, last), numbers | values)


def _latest_run(points: list[Point], locate: Locate) -> list[Point]:
    """Logs are often appended to. A restart too short to judge gives way to the run before it."""
    if len(points) < 2 * _LEAST_RUN:
        return points
    positions = [locate(point.row) for point in points]
    starts = [at for at, pair in enumerate(pairwise(positions), 1) if went_back(*pair)]
    # With no epoch on the line, a step that goes back to the same place again and again counts within epochs.
    if positions[-1].epoch is None and len(starts) > 1:
        return points
    runs = [points[start:end] for start, end in pairwise([0, *starts, len(points)])]
    enough = max(_LEAST_RUN, max(map(len, runs)) // 4)
    return next((run for run in reversed(runs) if len(run) >= enough), points)

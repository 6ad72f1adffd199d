"""How a curve came to be NaN or infinite."""

from itertools import pairwise
from math import isfinite

from triage.paste.metrics import Position
from triage.paste.series import EDGE, Point, Series
from triage.paste.trend import Found, Locate, figure, is_start, median, went_back

# A loss this many times its earlier level has left the range of batch noise. Less will do when every step rises.
_GROWTH = 3
_STEADY_GROWTH = 1.5
_LEAST_STEADY_POINTS = 3
# A NaN this early came with the first updates, even when the loss before any update was finite.
_FIRST_STEPS = 3


def first_broken(series: Series) -> Point | None:
    return next((point for point in series.points if not isfinite(point.value)), None)


def broken_tail(series: Series) -> int:
    """How many of the last values in a row are not finite."""
    return series.count - 1 - next((point.at for point in reversed(series.points) if isfinite(point.value)), -1)


def nan_shape(series: Series, locate: Locate) -> Found:
    """For a training loss that has a value which is not finite."""
    points = series.points
    at = next(at for at, point in enumerate(points) if not isfinite(point.value))
    broken, before = points[at], points[:at]
    position = locate(broken.row)
    values = onset_values(broken, position)
    if before:
        values |= {"first": figure(before[0].value), "last": figure(before[-1].value)}
    recoveries = [(a, b) for a, b in pairwise(points) if not isfinite(a.value) and isfinite(b.value)]
    # A second attempt that fails again is no recovery.
    is_retry = broken_tail(series) and all(went_back(locate(a.row), locate(b.row)) for a, b in recoveries)
    if recoveries and not is_retry:
        return Found("nan-intermittent", series, (broken, recoveries[0][1]), values)
    if lowest := _growth_start(before):
        return Found("nan-after-growth", series, (lowest, before[-1], broken), values | {"low": figure(lowest.value)})
    if len(before) >= _LEAST_STEADY_POINTS:
        return Found("nan-sudden", series, (before[-1], broken), values)
    if before:
        is_early = position.step is not None and position.step <= _FIRST_STEPS and (position.epoch or 0) <= 1
    else:
        is_early = bool(is_start(position, locate(points[1].row) if len(points) > 1 else None))
    return Found("nan-from-start" if is_early else "nan-seen", series, (*before[-1:], broken), values)


def onset_values(broken: Point, position: Position) -> dict[str, str]:
    values = {"steps_before": str(broken.at), "line": str(broken.row.number), "value": str(broken.value)}
    return values | {name: f"{count:.12g}" for name, count in position._asdict().items() if count is not None}


def _growth_start(before: list[Point]) -> Point | None:
    """The low point from which the loss grew, if it did."""
    if len(before) < 2:
        return None
    sizes = [abs(point.value) for point in before]
    for start in (max(0, len(sizes) - EDGE), len(sizes) // 2, 0):
        recent = sizes[start:]
        earlier = recent[: max(1, len(recent) // 2)]
        is_rising = len(recent) >= 3 and recent[-3] < recent[-2] < recent[-1]
        factor = _STEADY_GROWTH if is_rising else _GROWTH
        if recent[-1] > factor * median(earlier) and recent[-1] > _STEADY_GROWTH * max(earlier):
            return before[start + recent.index(min(recent))]
    return None

"""How a curve came to be NaN or infinite."""

from itertools import pairwise
from math import isfinite

from triage.paste.metrics import Position
from triage.paste.records import Onset
from triage.paste.series import EDGE, Point, Series
from triage.paste.trend import Found, Locate, figure, is_start, median, went_back

# A loss this many times its earlier level has left the range of batch noise. Less will do when every step rises.
_GROWTH = 3
_STEADY_GROWTH = 1.5
_LEAST_STEADY_POINTS = 3
# A NaN this early came with the first updates, even when the loss before any update was finite.
_FIRST_STEPS = 3
# Early is within a few hundred steps, or a few lines of the first epoch. Late is well past any usual warm-up.
_EARLY_STEPS = 500
_EARLY_POINTS = 20
_LATE_STEPS = 2000
_LATE_EPOCH = 3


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
        return Found("nan-intermittent", series, (broken, recoveries[0][1]), values, onset(series, broken, locate))
    if lowest := _growth_start(before):
        values["low"] = figure(lowest.value)
        cited = (lowest, before[-1], broken)
        return Found("nan-after-growth", series, cited, values, onset(series, broken, locate, last_good=lowest))
    if len(before) >= _LEAST_STEADY_POINTS:
        return Found("nan-sudden", series, (before[-1], broken), values, onset(series, broken, locate))
    if before:
        is_early = position.step is not None and position.step <= _FIRST_STEPS and (position.epoch or 0) <= 1
    else:
        is_early = bool(is_start(position, locate(points[1].row) if len(points) > 1 else None))
    if is_early:
        return Found("nan-from-start", series, (*before[-1:], broken), values, "first-step")
    return Found("nan-seen", series, (*before[-1:], broken), values, onset(series, broken, locate))


def onset(series: Series, broken: Point, locate: Locate, last_good: Point | None = None) -> Onset | None:
    """When in training `broken` came. `last_good` is where the trouble began, if before the last finite value."""
    before = [point for point in series.points if point.at < broken.at and isfinite(point.value)]
    if not before:  # it may have been so for any time before the paste begins
        return None
    first, good, bad = locate(before[0].row), locate((last_good or before[-1]).row), locate(broken.row)
    from_start = is_start(first, locate(series.points[1].row))
    # Epochs count from 0 or from 1, or are a share.
    in_first_epoch = bad.epoch is not None and (bad.epoch < 1 or bad.epoch == first.epoch == 1)
    if in_first_epoch and from_start and broken.at <= _EARLY_POINTS:
        return "early"
    if (good.epoch or 0) >= _LATE_EPOCH or (good.step or 0) >= _LATE_STEPS:
        return "late"
    if bad.step is None or bad.step > _EARLY_STEPS:
        return None
    # A step that starts again with each epoch says nothing of the whole run.
    steps = [locate(point.row).step or 0 for point in (*before, broken)]
    is_overall = from_start and steps == sorted(steps) and (bad.epoch is None or steps[0] < steps[-1])
    return "early" if in_first_epoch or is_overall else None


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

"""A curve as coordinates for the page's SVG, in percent of the plot's width and height."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import log10

from triage.diagnosis import SeenCurve

_MOST_PLOTS = 3
# A curve that spans more than this would be a flat line and one spike on a linear scale.
_LOG_SCALE_RATIO = 100


@dataclass(frozen=True)
class Plot:
    curve: SeenCurve
    path: str  # broken wherever a value is not finite
    low: float
    high: float
    is_log: bool
    bad_at: float | None  # of the first value that is not finite


def _plot(curve: SeenCurve) -> Plot:
    finite = [value for _, value in curve.points if value is not None]
    low, high = min(finite), max(finite)
    is_log = low > 0 and high > _LOG_SCALE_RATIO * low

    def level(value: float) -> float:
        return log10(value) if is_log else value / 2  # halved, so that the span cannot overflow

    def y(value: float) -> float:
        span = level(high) - level(low)
        return (level(high) - level(value)) / span * 100 if span else 50

    # The points were thinned evenly, and a paste that lost its line breaks has them all on one line.
    placed = [(100 * at / (len(curve.points) - 1), value) for at, (_, value) in enumerate(curve.points)]
    strokes = (
        "L".join(f"{x:.1f} {y(value):.1f}" for x, value in run if value is not None)
        for _, run in groupby(placed, key=lambda point: point[1] is None)
    )
    # "h0" makes a lone point show, as a dot.
    path = "".join(f"M{stroke}h0" for stroke in strokes if stroke)
    return Plot(curve, path, low, high, is_log, next((round(x, 1) for x, value in placed if value is None), None))


def plots(curves: Sequence[SeenCurve]) -> list[Plot]:
    """The main loss, then the curves that broke, then scores; the learning rate last."""
    drawable = [c for c in curves if len(c.points) > 1 and any(value is not None for _, value in c.points)]
    others = sorted(drawable[1:], key=lambda c: (not c.first_nonfinite_line, "score" not in c.role, c.role == "lr"))
    return [_plot(curve) for curve in (*drawable[:1], *others)[:_MOST_PLOTS]]

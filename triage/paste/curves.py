"""Pick the main training loss, and turn series into the curves that a caller sees."""

from math import isfinite, log10
from typing import get_args

from triage.paste.masking import mask
from triage.paste.records import Curve, CurveRole
from triage.paste.series import Series

MAX_POINTS = 120
_ROLES = get_args(CurveRole)
# A total printed far less often than its terms is a closing summary, not the curve.
_MOST_TERMS_PER_TOTAL = 20
_BARS = "▁▂▃▄▅▆▇█"
_NOT_FINITE = "×"
# Over this ratio a linear scale would show one peak and a flat line.
_LOG_SCALE_RATIO = 100


def in_order(all_series: list[Series]) -> list[Series]:
    """The main training loss first. Where a log has only terms, the first of the fullest stands for it."""
    all_series = [series for series in all_series if series.count]
    ordered = sorted(all_series, key=lambda series: (_ROLES.index(series.role), -series.count))
    terms = [series for series in ordered if series.role == "loss-term"]
    if terms and (ordered[0] is terms[0] or ordered[0].count * _MOST_TERMS_PER_TOTAL < terms[0].count):
        terms[0].role, terms[0].is_stand_in = "train-loss", True
        ordered.insert(0, ordered.pop(ordered.index(terms[0])))
    return ordered


def build_curves(ordered: list[Series], source: str | None) -> tuple[Curve, ...]:
    return tuple(_curve(series, source) for series in ordered)


def sparkline(curve: Curve, width: int) -> str:
    """At most `width` characters, with × where a value is not finite."""
    values = [value for _, value in curve.points]
    width = min(width, len(values))
    buckets = [values[at * len(values) // width : (at + 1) * len(values) // width] for at in range(width)]
    levels = [None if None in bucket else sum(v / len(bucket) for v in bucket if v) for bucket in buckets]
    finite = [level for level in levels if level is not None]
    if finite and min(finite) > 0 and max(finite) > _LOG_SCALE_RATIO * min(finite):
        levels = [None if level is None else log10(level) for level in levels]
        finite = [level for level in levels if level is not None]
    low, high = min(finite, default=0) / 2, max(finite, default=0) / 2  # halved, so that the span cannot overflow

    def bar(level: float) -> str:
        share = (level / 2 - low) / (high - low) if 0 < high - low < float("inf") else 0.5
        return _BARS[min(int(share * len(_BARS)), len(_BARS) - 1)]

    return "".join(_NOT_FINITE if level is None else bar(level) for level in levels)


def _curve(series: Series, source: str | None) -> Curve:
    finite = [point.value for point in series.points if isfinite(point.value)]
    broken = next((point for point in series.points if not isfinite(point.value)), None)
    even = [point for point in series.points if point.at % series.stride == 0]
    shown = {point.at: point for point in even[:: -(-len(even) // MAX_POINTS)]}
    shown.update((point.at, point) for point in (broken, series.points[-1]) if point)
    points = tuple((p.row.number, p.value if isfinite(p.value) else None) for _, p in sorted(shown.items()))
    first, last = (finite[0], finite[-1]) if finite else (None, None)
    return Curve(
        mask(series.name), series.role, series.count, first, last, broken and broken.row.number, points, source
    )

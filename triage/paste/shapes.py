"""Recognise what the curves of one paste do, taken together."""

from collections.abc import Callable
from functools import cache
from math import isfinite

from triage.paste import losses, scores
from triage.paste.nonfinite import broken_tail, first_broken, nan_shape, onset, onset_values
from triage.paste.records import CurveRole
from triage.paste.series import Series
from triage.paste.trend import Found, Locate, Trend, figure

# Mixed precision skips the odd step, and logs an infinite norm for it.
_LASTING_POINTS = 3
_MOST_OF_A_ROLE = 8


def find_shapes(ordered: list[Series], locate: Locate) -> list[Found]:
    locate = cache(locate)

    def of(*roles: CurveRole) -> list[Series]:
        return [series for series in ordered if series.role in roles]

    def trends(role: CurveRole) -> list[Trend]:
        finite = [series for series in of(role) if broken_tail(series) < series.count]
        return [Trend(series, locate) for series in finite[:_MOST_OF_A_ROLE]]

    shapes = _nan_shapes(of("train-loss", "loss-term"), of("val-loss"), locate)
    is_learning = False
    # After a lasting NaN the other curves only echo it.
    if not shapes or shapes[0].id in ("nan-intermittent", "val-nan"):
        finite = _finite_shapes(trends)
        is_learning = any(found.id in ("improving", "validation-gap") for found in finite)
        shapes += [found for found in finite if not shapes or found.id not in ("improving", "steady")]
    has_trouble = any(found.id not in ("improving", "steady", "spike-recovered") for found in shapes)
    least = 1 if has_trouble else 2
    # A small rate prints as 0.0000, and then the loss still falls.
    rates = trends("lr")
    if rates and not is_learning and all(_stays_zero(rate, least) for rate in rates):
        shapes.append(rates[0].found("lr-zero"))
    shapes += [norm.found("grad-norm-zero") for norm in trends("grad-norm")[:1] if _stays_zero(norm, least)]
    for norm in of("grad-norm")[:1]:
        tail = broken_tail(norm)
        needed = 1 if has_trouble else 3 * _LASTING_POINTS if is_learning else min(_LASTING_POINTS, max(2, norm.count))
        if tail >= needed:
            broken = next(point for point in norm.points if point.at >= norm.count - tail)
            values = onset_values(broken, locate(broken.row))
            shapes.append(Found("grad-norm-nonfinite", norm, (broken,), values, onset(norm, broken, locate)))
    for scale in trends("loss-scale")[:1]:
        if _is_collapsing(scale, ordered[0] if is_learning else None):
            shapes.append(scale.found("loss-scale-collapsing", high=figure(max(scale.values))))
    return shapes


def _nan_shapes(training: list[Series], validation: list[Series], locate: Locate) -> list[Found]:
    # A term that is NaN under a finite total was left out of it, as for a batch without that kind of label.
    if training and not training[0].is_stand_in:
        training = [series for series in training if series.role == "train-loss"]
    broken = [series for series in training if first_broken(series)]
    if broken:
        return [nan_shape(broken[0], locate)]
    for series in validation:
        point, tail = first_broken(series), broken_tail(series)
        if point and (tail >= 2 or (tail and point.at == series.count - 1)):
            start = next(point for point in series.points if point.at >= series.count - tail)
            values = onset_values(start, locate(start.row))
            return [Found("val-nan", series, (start,), values, onset(series, start, locate))]
    return []


def _finite_shapes(trends: Callable[[CurveRole], list[Trend]]) -> list[Found]:
    train, val = trends("train-loss"), trends("val-loss")
    train_scores, val_scores = trends("train-score"), trends("val-score")
    all_scores = train_scores + val_scores
    loss = train[0] if train else None
    best_score = max((scores.share(score, score.tail) for score in all_scores), default=None)
    shapes = losses.loss_trouble(loss, best_score) if loss else []
    rising = [score for score in val_scores + train_scores if scores.is_rising(score)]
    if rising:
        shapes = [found for found in shapes if found.id != "loss-flat"]
    for group in (train_scores, val_scores):
        if (stalled := scores.stalled(group, loss)) and all(stalled.id != other.id for other in shapes):
            shapes.append(stalled)
    if val and not any(found.id == "loss-growing" for found in shapes):
        holds = any(score in rising and score.tail >= max(score.levels) - score.margin for score in val_scores)
        shapes += filter(None, [losses.worsening(val[0], score_holds=holds)])
    weak = scores.weak_accuracy(all_scores, loss)
    if weak and not shapes:
        shapes += filter(None, [scores.too_low(weak)])
    if not shapes:
        by_loss = scores.loss_gap(loss, val[0]) if loss and val and not val_scores else None
        shapes += filter(None, [scores.accuracy_gap(train_scores, val_scores) or by_loss])
    is_sound = not shapes and not weak and not any(map(losses.is_collapsed_kl, trends("loss-term")))
    if loss and not any(found.id == "loss-growing" for found in shapes):
        shapes += filter(None, [losses.spike(loss)])
    if is_sound:
        improving = [trend for trend in train[:1] + val[:1] if losses.is_falling(trend)] + rising
        level = next((trend for trend in train[:1] + val[:1] + all_scores if _is_steady(trend)), None)
        if improving:
            shapes.append(improving[0].found("improving"))
        elif level:
            shapes.append(level.found("steady"))
    return shapes


def _is_steady(trend: Trend) -> bool:
    is_level = abs(trend.tail - trend.head) <= max(trend.margin, 0.1 * abs(trend.head))
    is_good_score = trend.series.role.endswith("score") and scores.share(trend, trend.tail) > 0.9
    is_late = trend.from_start is False or (trend.from_start is None and trend.size >= 5) or is_good_score
    return trend.size >= 3 and is_level and is_late


def _stays_zero(trend: Trend, least: int) -> bool:
    """Warm-up starts at zero and a schedule ends there, so it takes a stretch."""
    zeros = next((at for at, value in enumerate(reversed(trend.values)) if value), trend.size)
    return zeros >= least if zeros == trend.size else zeros >= max(_LASTING_POINTS, trend.size // 4)


def _is_collapsing(scale: Trend, falling_loss: Series | None) -> bool:
    """A scaler starts high and halves until nothing overflows. Near 1 it has run out of room."""
    last, high = scale.values[-1], max(scale.values)
    has_run_out = (last <= 1 and high >= 4 * last and high > 0) or (last <= 16 and high >= 2048 * last > 0)
    if not has_run_out or last > min(scale.values):
        return False
    settled = scale.points[scale.values.index(last)].row.number
    later = [p for p in falling_loss.points if p.row.number > settled and isfinite(p.value)] if falling_loss else []
    return last < 1 / 64 or len(later) < 3 * _LASTING_POINTS

"""Recognise what the curves of one paste do, taken together."""

from functools import cache
from math import isfinite

from triage.paste import losses
from triage.paste.nonfinite import broken_tail, first_broken, nan_shape, onset, onset_values
from triage.paste.records import CurveRole
from triage.paste.series import Series
from triage.paste.trend import Found, Locate, Trend, figure

_NEAR_ZERO_SCORE = 0.002
_LEAST_SCORE_GAIN = 0.01
# A score that has never moved is trouble up to a little over a coin's.
_LOW_SCORE = 0.56
_CHANCE_SCORES = (1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 10, 1 / 100)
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
        finite = _finite_shapes(trends("train-loss"), trends("val-loss"), trends("train-score"), trends("val-score"))
        is_learning = any(found.id == "improving" for found in finite)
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


def _finite_shapes(train: list[Trend], val: list[Trend], scores: list[Trend], val_scores: list[Trend]) -> list[Found]:
    loss = train[0] if train else None
    best_score = max((_share(score, score.tail) for score in scores + val_scores), default=None)
    shapes = losses.loss_trouble(loss, best_score) if loss else []
    rising = [score for score in val_scores + scores if _is_rising(score)]
    if rising:
        shapes = [found for found in shapes if found.id != "loss-flat"]
    for group in (scores, val_scores):
        # One class or one strict measure may well stay at zero while the others move.
        stalled = [_stalled(score, loss) for score in group if score.size > 1 or len(group) == 1]
        if stalled and all(stalled):
            shapes += [found for found in stalled[:1] if found and all(found.id != other.id for other in shapes)]
    if val and not any(found.id == "loss-growing" for found in shapes):
        holds = any(_is_rising(score) and score.tail >= max(score.levels) - score.margin for score in val_scores)
        shapes += filter(None, [losses.worsening(val[0], score_holds=holds)])
    is_sound = not shapes
    if loss and not any(found.id == "loss-growing" for found in shapes):
        shapes += filter(None, [losses.spike(loss)])
    if is_sound:
        improving = [trend for trend in train[:1] + val[:1] if losses.is_falling(trend)] + rising
        level = next((trend for trend in train[:1] + val[:1] + scores + val_scores if _is_steady(trend)), None)
        if improving:
            shapes.append(improving[0].found("improving"))
        elif level:
            shapes.append(level.found("steady"))
    return shapes


def _share(score: Trend, value: float) -> float:
    """A score between 0 and 1, whether or not the log gives it in percent."""
    is_percent = max(score.values) > 1 or score.series.name.endswith(("cc@1", "cc@5", "rec@1", "rec@5"))
    return value / 100 if is_percent else value


def _is_rising(score: Trend) -> bool:
    gain = score.tail - min(score.head, score.values[0] + 3 * score.noise)
    return gain > score.margin and _share(score, gain) > _LEAST_SCORE_GAIN


def _is_steady(trend: Trend) -> bool:
    is_level = abs(trend.tail - trend.head) <= max(trend.margin, 0.1 * abs(trend.head))
    is_good_score = trend.series.role.endswith("score") and _share(trend, trend.tail) > 0.9
    is_late = trend.from_start is False or (trend.from_start is None and trend.size >= 5) or is_good_score
    return trend.size >= 3 and is_level and is_late


def _stalled(score: Trend, loss: Trend | None) -> Found | None:
    is_falling = bool(loss and losses.is_falling(loss))
    level = _share(score, score.tail)
    late = score.values[score.size // 2 :]
    if _share(score, max(late)) <= _NEAR_ZERO_SCORE:
        # A detector's first evaluations are zero while its loss falls.
        is_telling = score.size >= 3 or (not is_falling and (score.size == 2 or (loss or score).from_start is False))
        return score.found("score-zero") if is_telling else None
    if score.size < 3:
        return None
    is_constant = len(set(late)) == 1 and (len(set(score.values[1:])) == 1 or len(late) >= 4) and level < 0.9
    is_chance = any(abs(level - chance) <= 0.06 * chance for chance in _CHANCE_SCORES) and not is_falling
    never_moved = score.from_start is not False and level < _LOW_SCORE and score.tail < 1.2 * score.head
    if not _is_rising(score) and (is_constant or (score.is_long and (is_chance or never_moved))):
        return score.found("score-stuck")
    return None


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

"""What a finite loss does."""

from math import isfinite, log

from triage.paste.names import words_of
from triage.paste.patterns import word_set
from triage.paste.trend import Found, Trend, figure, median

# A smaller change over a whole curve is no progress. Two points need more, having no noise to be judged against.
_LEAST_CHANGE = 0.02
_LEAST_CHANGE_OF_TWO = 0.1
_GROWTH = 1.5
_GROWTH_OF_TWO = 10
_SPIKE = 3
# Even a loss summed over a batch's pixels stays below this.
_HUGE = 1e7
# A KL term this small, and this far below its start, means that the latent carries nothing.
_COLLAPSED_KL = 1e-3
_COLLAPSED_SHARE = 0.01
_WORSENING = 0.1
_STEADY_WORSENING = 0.03
# A loss printed with four decimals that falls through this reaches 0.0000 by rounding.
_ROUNDS_TO_ZERO = 2e-3
_NEVER_ROUNDS_TO_ZERO = 0.1
# Logarithms lie close together, so an unusual class count must fit more tightly than a usual one.
_CHANCE_TOLERANCE = dict.fromkeys(range(3, 21), 0.002) | {2: 0.012, 3: 0.006, 10: 0.006, 100: 0.004, 1000: 0.003}
_CHANCE_SPREAD = 0.015
# These losses are signed or adversarial by design: below zero, flat or rising says nothing.
_UNBOUNDED = word_set("d g gen disc generator discriminator adv gan policy actor critic pg value elbo entropy")
_EXPONENTIAL = word_set("ppl perplexity")


def is_adversarial(trend: Trend) -> bool:
    return bool(_UNBOUNDED.intersection(words_of(trend.series.name)))


def is_falling(trend: Trend) -> bool:
    if trend.size < 2:
        return False
    least = (_LEAST_CHANGE if trend.size > 2 else _LEAST_CHANGE_OF_TWO) * abs(trend.head)
    # A steep start may be over within the first window.
    is_steep = trend.values[0] - trend.tail > max(abs(trend.tail) / 2, 5 * trend.noise)
    # Coming back down to where it began is no progress.
    if trend.values[0] - trend.tail < least:
        least = _LEAST_CHANGE_OF_TWO * abs(trend.head)
    return trend.head - trend.tail > max(least, trend.margin) or is_steep


def loss_trouble(trend: Trend, best_score: float | None) -> list[Found]:
    if zero := _zero(trend):
        return [zero]
    # A perplexity that stands for the loss starts this high.
    is_huge = min(trend.tail, trend.values[-1]) > _HUGE and not _EXPONENTIAL.intersection(words_of(trend.series.name))
    if is_huge:
        return [_growing(trend) or trend.found("loss-huge")]
    if is_adversarial(trend):
        return []
    if trend.tail < 0:
        return [trend.found("loss-negative")]
    if growing := _growing(trend):
        return [growing]
    shapes = []
    if classes := _chance_classes(trend, best_score):
        shapes.append(trend.found("loss-at-chance", classes=str(classes), chance=figure(log(classes))))
    is_constant = trend.size >= 3 and len(set(trend.values)) == 1 and trend.tail > _ROUNDS_TO_ZERO
    never_moved = trend.from_start is not False and trend.is_long and not is_falling(trend)
    is_solved = best_score is not None and best_score > 0.9
    if (
        (is_constant and not trend.is_one_step)
        or (never_moved and not is_solved)
        or (classes and not is_falling(trend))
    ):
        shapes.append(trend.found("loss-flat"))
    return shapes


def is_collapsed_kl(term: Trend) -> bool:
    is_kl = bool({"kl", "kld"}.intersection(words_of(term.series.name)))
    return is_kl and term.size >= 3 and 0 <= term.tail < min(_COLLAPSED_KL, _COLLAPSED_SHARE * term.values[0])


def spike(trend: Trend) -> Found | None:
    points = [p for p in trend.series.points if isfinite(p.value) and trend.points[0].at <= p.at]
    # The fall at the start is no spike.
    start = next((at for at in range(2, len(points)) if points[at].value > points[at - 1].value), len(points))
    start = max(start, next((at for at, p in enumerate(points) if p.at > trend.series.count // 10), 0))
    if start >= len(points) - 1:
        return None
    at = max(range(start, len(points)), key=lambda at: points[at].value)
    peak, level = points[at], median([point.value for point in points[max(0, at - 10) : at]])
    if level <= 0 or peak.value < max(_SPIKE * level, level + 10 * trend.noise, trend.head / 2):
        return None
    back = next((point for point in points[at:] if point.value <= _GROWTH * level), None)
    values = {"peak": figure(peak.value), "level": figure(level), "line": str(peak.row.number)}
    return back and Found("spike-recovered", trend.series, (peak, back), values)


def worsening(trend: Trend, *, score_holds: bool) -> Found | None:
    """For a validation loss. It often creeps up while the score still improves, which is then given more room."""
    if trend.size < 3:
        return None
    best = min(trend.levels)
    rise = _WORSENING * abs(best) * (3 if score_holds else 1)
    lowest = min(trend.points, key=lambda point: point.value)
    is_lasting = trend.points.index(lowest) <= min(0.75 * trend.size, trend.size - 3)
    has_risen = trend.tail - best > max(rise, trend.margin * 2 / 3) and trend.values[-2] > best
    since = trend.values[trend.points.index(lowest) :]
    # A rise at every evaluation needs less height to be believed.
    is_climbing = since == sorted(since) and (len(since) > 3 or since[-1] > trend.values[0]) and not score_holds
    if is_lasting and (has_risen or (is_climbing and since[-1] - since[0] > _STEADY_WORSENING * abs(since[0]))):
        return trend.found("validation-worsening", lowest, best=figure(lowest.value))
    return None


def _zero(trend: Trend) -> Found | None:
    nonzero = [at for at, value in enumerate(trend.values) if value]
    if not nonzero:
        return trend.found("loss-zero", line=str(trend.points[0].row.number))
    zeros = trend.points[nonzero[-1] + 1 :]
    is_abrupt = bool(zeros) and trend.size <= 3 and trend.values[nonzero[-1]] > _NEVER_ROUNDS_TO_ZERO
    if (is_abrupt or len(zeros) >= max(2, trend.window)) and abs(trend.values[nonzero[-1]]) > _ROUNDS_TO_ZERO:
        return trend.found("loss-zero", zeros[0], line=str(zeros[0].row.number))
    return None


def _growing(trend: Trend) -> Found | None:
    best = min(trend.levels)
    is_steady_rise = trend.size >= 5 and trend.values == sorted(trend.values)
    factor = _GROWTH_OF_TWO if trend.size == 2 else 1 + _WORSENING if is_steady_rise else _GROWTH
    # Near zero a loss doubles by chance, so it must also have given back much of its progress.
    has_grown = trend.tail > factor * best and trend.tail - best > max(trend.margin, (trend.head - best) / 2)
    last = trend.values[-1]
    has_burst = trend.size > 2 and last > _GROWTH_OF_TWO * max(*trend.levels[:-1], trend.head, trend.noise) > 0
    if (has_grown and last > factor * best) or has_burst:
        lowest = min(trend.points, key=lambda point: point.value)
        return trend.found("loss-growing", lowest, low=figure(lowest.value))
    return None


def _chance_classes(trend: Trend, best_score: float | None) -> int | None:
    """The class count whose logarithm the loss has settled at."""
    # Every classifier starts there.
    if trend.size < 3 or trend.is_one_step or (trend.from_start and trend.size < 5 and not trend.is_long):
        return None
    late = trend.values[min(trend.size // 2, trend.size - 3) :]
    level = median(late)
    drift = abs(median(late[: len(late) // 2]) - median(late[-(len(late) // 2) :]))
    spread = median([abs(value - level) for value in late])
    for classes, tolerance in _CHANCE_TOLERANCE.items():
        fits = max(abs(level - log(classes)), drift) <= tolerance * level and spread <= _CHANCE_SPREAD * level
        # Late in a run a loss passes any given value, so it must also sit there more tightly than batches vary.
        is_pinned = spread <= tolerance * level / 2 or (trend.from_start and not is_falling(trend))
        if fits and is_pinned and (best_score is None or best_score < 1 / classes + 0.15):
            return classes
    return None

"""What the scores do, alone and beside the losses."""

from triage.paste import losses
from triage.paste.names import TRAINING, VALIDATION, words_of
from triage.paste.patterns import word_set
from triage.paste.trend import Found, Trend, figure

_NEAR_ZERO_SCORE = 0.002
_LEAST_SCORE_GAIN = 0.01
# A score that has never moved is trouble up to a little over a coin's.
_LOW_SCORE = 0.56
_CHANCE_SCORES = (1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 10, 1 / 100)
# Unlike mAP, mIoU or BLEU, plain accuracy is seldom this low in a run that works.
_VERY_LOW_ACCURACY = 0.3
_COIN_ACCURACY = 0.6
_LEAST_LOW_GAIN = 1.5
# A loss that keeps this much of its first value has hardly left that of an untrained model.
_UNTRAINED_LOSS = 0.9
_EPOCHS_TO_LEARN = 4
# Sound runs end with a gap too, so a moderate one counts only when validation stopped gaining early.
_WIDE_GAP = 0.4
_MODERATE_GAP = 0.2
_LEAST_LATE_GAIN = 0.03
_LOSS_GAP_RATIO = 3
_LEAST_LOSS_GAP = 0.5
_PLAIN_WORDS = TRAINING | VALIDATION | word_set("avg mean epoch binary categorical sparse metrics score")
_ACCURACIES = (("acc",), ("accuracy",), ("top",), ("acc", "top"), ("top", "acc"))
_OF_POSITIVES = (("recall",), ("precision",), ("f",), ("fscore",))


def stalled(group: list[Trend], loss: Trend | None) -> Found | None:
    """For the scores of one split."""
    shapes = [_stalled(score, loss) for score in group if score.size > 1 or len(group) == 1]
    # One class or one strict measure may well stay at zero while the others move.
    if shapes and all(shapes):
        return shapes[0]
    # Accuracy also rises when a model gives only the commonest answer. Recall then shows it.
    zeros = (found for found in shapes if found and found.id == "score-zero" and found.series.count > 3)
    return next((found for found in zeros if _measure(found.series.name) in _OF_POSITIVES), None)


def weak_accuracy(scores: list[Trend], loss: Trend | None) -> Trend | None:
    """An accuracy that does not bear out a falling loss."""
    accuracies = [score for score in scores if _is_accuracy(score) and score.size >= 3]
    best = max(accuracies, key=lambda score: share(score, score.tail), default=None)
    if best is None or best.from_start is False:
        return None
    level = share(best, best.tail)
    is_untrained = loss is not None and loss.size >= 3 and loss.tail > _UNTRAINED_LOSS * loss.values[0] > 0
    stays_low = level < _VERY_LOW_ACCURACY and best.tail < _LEAST_LOW_GAIN * best.values[0]
    return best if stays_low or (is_untrained and level < _COIN_ACCURACY) else None


def too_low(accuracy: Trend) -> Found | None:
    """A weak accuracy is trouble once the run has had time to learn."""
    return accuracy.found("score-low") if accuracy.epochs >= _EPOCHS_TO_LEARN else None


def accuracy_gap(scores: list[Trend], val_scores: list[Trend]) -> Found | None:
    train, val = (next(filter(_is_accuracy, group), None) for group in (scores, val_scores))
    if not train or not val or min(train.size, val.size) < 3:
        return None
    gap = share(train, train.tail) - share(val, max(val.values[val.size // 2 :]))
    late_gain = share(val, val.tail - max(val.values[: max(2, val.size // 3)]))
    if gap > _WIDE_GAP or (gap > _MODERATE_GAP and val.from_start and late_gain < _LEAST_LATE_GAIN):
        return _gap(train, val)
    return None


def loss_gap(train: Trend, val: Trend) -> Found | None:
    """Far above the training loss from the first evaluations on."""
    if min(train.size, val.size) < 3 or train.tail <= 0 or losses.is_adversarial(train):
        return None
    is_far = val.head > _LOSS_GAP_RATIO * train.head and min(val.values) > _LOSS_GAP_RATIO * train.tail
    return _gap(train, val) if is_far and val.from_start and val.tail - train.tail > _LEAST_LOSS_GAP else None


def _gap(train: Trend, val: Trend) -> Found:
    return val.found("validation-gap", train.points[-1], training=figure(train.values[-1]))


def _measure(name: str) -> tuple[str, ...]:
    """What a score measures, or nothing when it is of one class or one threshold."""
    if "mAcc" in name or any(map(str.isdigit, name.lower().replace("f1", "").replace("top1", "").removesuffix("@1"))):
        return ()
    return tuple(word for word in words_of(name) if word not in _PLAIN_WORDS)


def _is_accuracy(score: Trend) -> bool:
    return _measure(score.series.name) in _ACCURACIES


def share(score: Trend, value: float) -> float:
    """A score between 0 and 1, whether or not the log gives it in percent."""
    is_percent = max(score.values) > 1 or score.series.name.endswith(("cc@1", "cc@5", "rec@1", "rec@5"))
    return value / 100 if is_percent else value


def is_rising(score: Trend) -> bool:
    gain = score.tail - min(score.head, score.values[0] + 3 * score.noise)
    return gain > score.margin and share(score, gain) > _LEAST_SCORE_GAIN


def _stalled(score: Trend, loss: Trend | None) -> Found | None:
    is_falling = bool(loss and losses.is_falling(loss))
    level = share(score, score.tail)
    late = score.values[score.size // 2 :]
    if share(score, max(late)) <= _NEAR_ZERO_SCORE:
        # A detector's first evaluations are zero while its loss falls.
        is_telling = score.size >= 3 or (not is_falling and (score.size == 2 or (loss or score).from_start is False))
        return score.found("score-zero") if is_telling else None
    if score.size < 3:
        return None
    is_constant = len(set(late)) == 1 and (len(set(score.values[1:])) == 1 or len(late) >= 4) and level < 0.9
    is_chance = any(abs(level - chance) <= 0.06 * chance for chance in _CHANCE_SCORES) and not is_falling
    never_moved = score.from_start is not False and level < _LOW_SCORE and score.tail < 1.2 * score.head
    if not is_rising(score) and (is_constant or (score.is_long and (is_chance or never_moved))):
        return score.found("score-stuck")
    return None

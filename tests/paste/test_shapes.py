import math
import random
from collections.abc import Iterable

import pytest

from triage.messages import LANGUAGES, say
from triage.paste import merge, read_paste, sparkline

NAN = math.nan


def steps(values: Iterable[float], start: int = 1, every: int = 100, name: str = "loss", also: str = "") -> str:
    return "\n".join(f"step {start + at * every} {name}: {value:.4f}{also}" for at, value in enumerate(values))


def epochs(**columns: list[float]) -> str:
    rows = enumerate(zip(*columns.values(), strict=True), 1)
    return "\n".join(f"Epoch {n} - " + " - ".join(map("{}: {}".format, columns, row)) for n, row in rows)


def shape_ids(text: str) -> list[str]:
    return [shape.id for shape in read_paste(text).shapes]


FALLING = [2.0, 1.5, 1.1, 0.8, 0.5]
SCALER = "Gradient overflow.  Skipping step, loss scaler 0 reducing loss scale to {}"
EXAMPLES = [
    (steps([NAN] * 3), ["nan-from-start"]),
    ("Epoch 1/10\n500/500 [======] - 3s 6ms/step - loss: nan - accuracy: 0.0987", ["nan-from-start"]),
    (steps([2.3, NAN, NAN], every=1), ["nan-from-start"]),
    (steps([0.52, 0.49, 0.51, 0.5, NAN, NAN], start=9000), ["nan-sudden"]),
    (steps([2.0, 1.9, 8.0, 420.0, math.inf, NAN]), ["nan-after-growth"]),
    (steps([1.0, NAN, 0.9, 0.8, NAN, 0.7]), ["nan-intermittent"]),
    (steps([1.0, 0.9, 0.8, NAN]) + "\n" + steps([1.1, 0.9, 0.7, NAN]), ["nan-sudden"]),
    (steps([NAN] * 3, start=52000), ["nan-seen"]),
    ("{'loss': nan, 'epoch': 0.85}\n{'loss': nan, 'epoch': 0.86}", ["nan-seen"]),
    ("loss: nan", ["nan-seen"]),
    (epochs(loss=FALLING, val_loss=[NAN] * 5), ["val-nan"]),
    (steps([3, 2, 1.5, 1.2, 1.1, 9.5, 1.3, 1.0, 0.9, 0.8]), ["spike-recovered", "improving"]),
    (steps([2.0, 3.1, 7.7, 25.0]), ["loss-growing"]),
    (steps([1.9, 1.7, 0, 0, 0]), ["loss-zero"]),
    ("{'loss': 0.0, 'learning_rate': 0.0, 'epoch': 0.1}", ["loss-zero", "lr-zero"]),
    (steps([0.3, -4, -55]), ["loss-negative"]),
    (steps([4.41, 4.43, 4.40, 4.42, 4.41]), ["loss-flat"]),
    (epochs(loss=[2.3031, 2.3026, 2.3027, 2.3025]), ["loss-at-chance", "loss-flat"]),
    (epochs(loss=[1.4, 0.71, 0.6933, 0.6931, 0.6932, 0.6931]), ["loss-at-chance"]),
    (epochs(loss=FALLING, val_acc=[0.0] * 5), ["score-zero"]),
    (epochs(loss=FALLING, accuracy=[0.6271] * 5), ["score-stuck"]),
    (epochs(acc=[10.1, 9.8, 10.2, 9.9, 10.0]), ["score-stuck"]),
    (epochs(loss=FALLING, val_loss=[1.9, 1.5, 1.6, 1.8, 2.1]), ["validation-worsening"]),
    (steps([4.41, 4.43, 4.40, 4.42], also=" lr: 0.0"), ["loss-flat", "lr-zero"]),
    (steps([1.2, 1.21], also=" grad_norm: 0.0"), ["grad-norm-zero"]),
    (steps([1.2, 1.21, 1.19], every=1, also=" grad_norm: inf"), ["grad-norm-nonfinite"]),
    ("\n".join(SCALER.format(2.0**power) for power in range(6, -4, -1)), ["loss-scale-collapsing"]),
    (steps([9e20, 4e20, 1e20, 6e19]), ["loss-huge"]),
    (epochs(loss=FALLING, acc=[0.6, 0.8, 0.9, 0.94, 0.95], f1=[0.4, 0.1, 0, 0, 0]), ["score-zero"]),
    (epochs(loss=[4.6, 4.55, 4.5, 4.45, 4.4], acc=[0.01, 0.02, 0.03, 0.04, 0.05]), ["score-low"]),
    (epochs(loss=[0.7, 0.69, 0.68, 0.67, 0.66], acc=[0.5, 0.51, 0.53, 0.54, 0.56]), ["score-low"]),
    (epochs(loss=FALLING, val_acc=[0.11, 0.12, 0.13, 0.14, 0.15]), ["score-low"]),
    (epochs(loss=[4.6, 4.5, 4.4], acc=[0.01, 0.03, 0.05]), []),
    (epochs(loss=FALLING, acc=[50, 70, 85, 93, 97], val_acc=[20, 25, 30, 33, 35]), ["validation-gap"]),
    (epochs(loss=FALLING, acc=[50, 70, 85, 93, 97], val_acc=[60, 69, 68, 70, 69]), ["validation-gap"]),
    (epochs(loss=FALLING, val_loss=[9.0, 8.5, 8.1, 7.9, 7.8]), ["validation-gap"]),
    (epochs(loss=FALLING, kl_loss=[0.9, 0.05, 0.001, 0.0001, 0.0]), []),
    (steps(FALLING), ["improving"]),
    (epochs(acc=[0.3, 0.5, 0.7]), ["improving"]),
    (steps([1.861, 1.858, 1.863, 1.859], start=900000), ["steady"]),
]
HARMLESS = {
    "a large summed loss": steps([90000, 52000, 31000, 24000]),
    "low scores that rise": epochs(loss=FALLING, mIoU=[0.02, 0.05, 0.08, 0.1, 0.12], bleu=[2, 4, 5, 7, 8]),
    "a hard task's first epochs": epochs(loss=[6.9, 6.1, 5.4, 4.9, 4.5], top1=[0.4, 3, 8, 13, 18]),
    "one class never found": epochs(loss=FALLING, acc=[0.5, 0.6, 0.7, 0.8, 0.9], recall_7=[0.0] * 5),
    "a usual gap": epochs(loss=FALLING, acc=[30, 55, 80, 95, 99], val_acc=[28, 50, 65, 73, 76]),
    "a timing": steps(FALLING, also=" step_avg:nanms"),
    "a best value not yet set": steps(FALLING, also=" best_loss: inf"),
    "a rate that rounds to zero": steps(FALLING, also=" lr: 0.0000"),
    "a term left out of a finite total": steps(FALLING, also=" loss_mask: nan"),
    "a term that is always zero": steps(FALLING, also=" loss_cls: 0.0"),
    "early validation": epochs(loss=FALLING, val_loss=[NAN, math.inf, 1.4, 1.0, 0.7]),
    "one skipped step": epochs(loss=FALLING, grad_norm=[math.inf, 3.0, 2.0, 2.1, math.inf]),
    "warm-up": epochs(loss=FALLING, lr=[0.0, 0.1, 0.2, 0.1, 0.0]),
    "a scaler settling": "\n".join(SCALER.format(2.0**p) for p in range(15, 10, -1)) + "\n" + steps(FALLING),
    "an absent class": steps(FALLING) + "\n| Class | IoU | Acc |\n| road | 91.2 | 95.0 |\n| boat | nan | nan |",
    "a loss that rounds to zero": steps([0.5, 0.02, 0.001, 0.0001, 0, 0, 0]),
    "a second run": epochs(loss=[2, 1, 0.5, 0.2, 0.1]) + "\n" + epochs(loss=[2.1, 1.8, 1.6, 1.5, 1.4]),
}


@pytest.mark.parametrize(("text", "expected"), EXAMPLES)
def test_each_shape_is_recognised_and_can_be_put_in_words(text: str, expected: list[str]) -> None:
    paste = read_paste(text)
    assert [shape.id for shape in paste.shapes] == expected
    for shape in paste.shapes:
        assert shape.evidence and set(shape.evidence) <= set(paste.lines)
        for lang in LANGUAGES:
            assert shape.curve in say(f"shape.{shape.id}", lang, curve=shape.curve, **dict(shape.values))


@pytest.mark.parametrize("text", HARMLESS.values(), ids=HARMLESS)
def test_harmless_oddities_leave_a_run_improving(text: str) -> None:
    assert shape_ids(text) == ["improving"]


@pytest.mark.parametrize("noise", [0.02, 0.1, 0.3])
@pytest.mark.parametrize("length", [12, 40, 400])
def test_noisy_runs_that_learn_show_no_trouble(noise: float, length: int) -> None:
    rng = random.Random(length)
    for _ in range(20):
        values = [(0.3 + 3 * math.exp(-6 * at / length)) * rng.lognormvariate(0, noise) for at in range(length)]
        assert set(shape_ids(steps(values))) - {"spike-recovered"} == {"improving"}


def test_a_nan_shape_says_when_it_came() -> None:
    text = "\n".join(f"Epoch[7] Batch [{20 * n}] loss={v}" for n, v in enumerate([0.5, 0.51, 0.49, NAN], 1))
    values = dict(read_paste(text).shapes[0].values)
    assert (values["steps_before"], values["epoch"], values["step"], values["line"]) == ("3", "7", "80", "4")


def test_ranks_printing_one_step_are_not_a_flat_loss() -> None:
    assert shape_ids("\n".join(f"[rank{rank}]: step 10 loss: 1.25" for rank in range(8))) == []


def test_a_sparkline_fits_its_width_and_marks_nan() -> None:
    curve = read_paste(steps([8, 6, 3, 1, NAN])).curves[0]
    assert sparkline(curve, 40) == "█▆▃▁×"
    assert len(sparkline(curve, 2)) == 2
    assert sparkline(curve, 0) == ""


def test_merging_keeps_each_source_and_puts_the_loss_first() -> None:
    paste = merge([read_paste("acc: 0.5\nKilled", source="a"), read_paste(steps([NAN] * 2), source="b")])
    assert [(curve.name, curve.source) for curve in paste.curves] == [("loss", "b"), ("acc", "a")]
    assert (paste.errors[0].line.source, paste.shapes[0].evidence[0].source, paste.line_count) == ("a", "b", 4)


ONSETS = {
    "the first steps": (steps([2.3, NAN], every=1), "first-step"),
    "a few hundred steps": (steps([2.3, 2.1, 2.0, NAN]), "early"),
    "a few lines of the first epoch": (steps([2.3, 2.1, 2.0, NAN], every=400, also=" epoch: 1"), "early"),
    "a small share of an epoch": (
        "\n".join(str({"loss": v, "epoch": n / 100}) for n, v in enumerate([2.0, 1.9, 1.8, NAN], 1)),
        "early",
    ),
    "many epochs": (epochs(loss=[*FALLING, 0.4, 0.3, NAN]), "late"),
    "many steps": (steps([0.52, 0.49, 0.51, NAN], start=9000), "late"),
    "validation after many epochs": (epochs(loss=FALLING, val_loss=[2, 1.6, 1.2, NAN, NAN]), "late"),
    "growth all along": (epochs(loss=[2, 9, 80, 700, 9000, NAN]), None),
    "neither early nor late": (steps([2.0, 1.9, 1.8, NAN], every=400), None),
    "steps that restart": (steps([2.0, 1.8, 1.6]) + "\n" + steps([1.4, 1.3, NAN]), None),
    "no finite value before": (steps([NAN] * 3, start=52000), None),
    "no epoch or step": ("loss: 0.5\nloss: 0.4\nloss: 0.45\nloss: nan", None),
}


@pytest.mark.parametrize(("text", "onset"), ONSETS.values(), ids=ONSETS)
def test_a_nan_has_an_onset_only_where_the_log_shows_it(text: str, onset: str | None) -> None:
    assert read_paste(text).shapes[0].onset == onset

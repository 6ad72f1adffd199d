import pytest

from triage.paste import NanWatch


def log(values: list[str], end: str = "\n") -> bytes:
    return "".join(f"\x1b[32m第{n}步 损失: {value}{end}" for n, value in enumerate(values)).encode()


@pytest.mark.parametrize("end", ["\n", "\r"])
def test_a_lasting_nan_is_noticed_however_the_output_is_cut(end: str) -> None:
    watch, output = NanWatch(patience=3), log(["1.0", "nan", "nan", "inf"], end)
    answers = [watch.feed(output[at : at + 1]) for at in range(len(output))]
    assert answers == [False] * (len(output) - 1) + [True]


@pytest.mark.parametrize(
    "output",
    [
        log(["nan", "nan", "1.0"] * 9),
        b"loss: 1.0 val_loss: nan grad_norm: inf loss_aux: nan\n" * 9,
        b"warning: if the loss is nan the step is skipped\n" * 9,
        b"".join(b" 5%%|#| 5/99 [00:0%d<00:09, loss=nan]\r" % second for second in range(9)),
        "│ │\n".encode(),
    ],
    ids=["recovers", "other curves", "sentence", "one step redrawn", "empty box"],
)
def test_a_passing_or_harmless_nan_is_not(output: bytes) -> None:
    assert not NanWatch().feed(output)

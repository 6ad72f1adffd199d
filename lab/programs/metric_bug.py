"""Accuracy compares a column of predictions with a row of labels. Fix: give both one shape."""

from torch import Tensor

from lab.failures import ends
from lab.training import batches, digits, fit, mlp

FAILS = ends("val_acc", below=0.25)
FACTS = {"loss-trend": "falls", "predictions": "fine", "train-set-score": "bad"}


def main(fixed: bool) -> None:
    def score(outputs: Tensor, targets: Tensor) -> Tensor:
        return (outputs.argmax(1, keepdim=not fixed) == targets).float().mean()

    train, val = digits()
    fit(mlp(), batches(train), val, metric=score)

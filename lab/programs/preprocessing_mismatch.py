"""Training inputs are standardised and validation inputs are not. Fix: one transform for both."""

from lab.failures import ends
from lab.training import batches, digits, fit, mlp

FAILS = ends("val_acc", below=0.8)
FACTS = {"phase": "evaluation", "loss-trend": "falls", "train-set-score": "bad"}


def main(fixed: bool) -> None:
    (x, y), (val_x, val_y) = digits()
    mean, deviation = x.mean(0), x.std(0) + 0.1
    if fixed:
        val_x = (val_x - mean) / deviation
    fit(mlp(), batches(((x - mean) / deviation, y)), (val_x, val_y))

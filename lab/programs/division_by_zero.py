"""A loss averages each class's samples, and some batch lacks a class. Fix: clamp the denominator."""

from torch import Tensor, nn

from lab.failures import nonfinite_loss
from lab.training import batches, digits, fit, mlp

FAILS = nonfinite_loss
FACTS = {"custom-loss": "yes", "loss-math": "division", "onset": "early", "course": "sudden", "same-batch": "yes"}


def main(fixed: bool) -> None:
    def class_mean_loss(logits: Tensor, targets: Tensor) -> Tensor:
        members = nn.functional.one_hot(targets, 10).float()
        totals = nn.functional.cross_entropy(logits, targets, reduction="none") @ members
        counts = members.sum(0)
        return (totals / (counts.clamp(min=1) if fixed else counts)).mean()

    train, val = digits()
    fit(mlp(), batches(train), val, criterion=class_mean_loss)

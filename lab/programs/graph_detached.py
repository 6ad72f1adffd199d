"""The loss is computed from argmax. Fix: compute it from the logits."""

from torch import Tensor, nn

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises("does not require grad")
FACTS = {"custom-loss": "yes"}


def from_predictions(logits: Tensor, targets: Tensor) -> Tensor:
    return nn.functional.mse_loss(logits.argmax(1).float(), targets.float())


def main(fixed: bool) -> None:
    train, val = digits()
    fit(mlp(), batches(train), val, criterion=nn.CrossEntropyLoss() if fixed else from_predictions)

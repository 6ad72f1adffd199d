"""Logits that track gradients are handed to NumPy. Fix: detach them first."""

from torch import Tensor, nn

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises(r"Can't call numpy\(\)")
FACTS: dict[str, str] = {}


def main(fixed: bool) -> None:
    seen = []

    def recording_loss(logits: Tensor, targets: Tensor) -> Tensor:
        seen.append((logits.detach() if fixed else logits).numpy())
        return nn.functional.cross_entropy(logits, targets)

    train, val = digits()
    fit(mlp(), batches(train), val, criterion=recording_loss)

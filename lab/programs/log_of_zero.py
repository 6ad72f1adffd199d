"""A hand-written cross-entropy takes log(1 - p) once p rounds to 1. Fix: the loss that takes logits."""

from torch import Tensor, nn

from lab.failures import nonfinite_loss
from lab.training import batches, digits, fit, mlp

FAILS = nonfinite_loss
FACTS = {"custom-loss": "yes", "loss-math": "log", "onset": "late", "course": "sudden"}


def by_hand(logits: Tensor, targets: Tensor) -> Tensor:
    p = logits.sigmoid()
    return -(targets * p.log() + (1 - targets) * (1 - p).log()).mean()


def main(fixed: bool) -> None:
    (x, y), _ = digits()
    criterion = nn.BCEWithLogitsLoss() if fixed else by_hand
    fit(mlp(64, 128, 128, 1), batches((x, (y % 2).float().unsqueeze(1))), criterion=criterion, metric=None, epochs=24)

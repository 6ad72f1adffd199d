"""An ArcFace head takes acos of a cosine that reaches 1. Fix: clamp the cosine inside (-1, 1)."""

from torch import Tensor, nn

from lab.failures import nonfinite_loss
from lab.training import batches, digits, fit, mlp

FAILS = nonfinite_loss
FACTS = {
    "task": "face",
    "margin-head": "yes",
    "custom-loss": "yes",
    "loss-math": "root",
    "onset": "early",
    "course": "sudden",
    "first-broken": "gradient",
}


class Cosines(nn.Linear):
    def forward(self, input: Tensor) -> Tensor:
        return nn.functional.normalize(input) @ nn.functional.normalize(self.weight).T


def main(fixed: bool) -> None:
    def with_margin(cosines: Tensor, targets: Tensor) -> Tensor:
        angles = (cosines.clamp(-1 + 1e-7, 1 - 1e-7) if fixed else cosines).acos()
        logits = 16 * (angles + 0.2 * nn.functional.one_hot(targets, 10)).cos()
        return nn.functional.cross_entropy(logits, targets)

    train, _ = digits()
    fit(nn.Sequential(mlp(64, 64, 2), Cosines(2, 10, bias=False)), batches(train), criterion=with_margin, epochs=20)

"""Pairwise distances take sqrt(0) on the diagonal, where the slope is infinite. Fix: an epsilon under the root."""

from torch import Tensor

from lab.failures import nonfinite_loss
from lab.training import batches, digits, fit, mlp

FAILS = nonfinite_loss
FACTS = {
    "task": "face",
    "custom-loss": "yes",
    "loss-math": "root",
    "onset": "first-step",
    "course": "sudden",
    "first-broken": "gradient",
}


def main(fixed: bool) -> None:
    def contrastive(embeddings: Tensor, targets: Tensor) -> Tensor:
        squared = (embeddings[:, None] - embeddings[None]).square().sum(-1)
        distances = (squared + 1e-12 if fixed else squared).sqrt()
        same = (targets[:, None] == targets[None]).float()
        return (same * distances + (1 - same) * (1 - distances).relu()).mean()

    train, _ = digits()
    fit(mlp(64, 64, 8), batches(train, 200), criterion=contrastive, metric=None, epochs=6, log_every=1)

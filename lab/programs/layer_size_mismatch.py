"""The linear layer forgets that the convolution shrinks the image. Fix: its true input size."""

from torch import nn

from lab.failures import raises
from lab.training import batches, digits, fit

FAILS = raises("shapes cannot be multiplied")
FACTS = {"architecture": "convolutional"}


def main(fixed: bool) -> None:
    (x, y), _ = digits()
    model = nn.Sequential(nn.Conv2d(1, 8, 3), nn.ReLU(), nn.Flatten(), nn.Linear(8 * 6 * 6 if fixed else 8 * 8 * 8, 10))
    fit(model, batches((x.view(-1, 1, 8, 8), y)))

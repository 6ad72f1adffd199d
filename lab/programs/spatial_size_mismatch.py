"""Unpadded convolutions shrink the image below their kernel. Fix: a larger input."""

from torch import nn

from lab.failures import raises
from lab.training import batches, digits, fit

FAILS = raises("Kernel size can't be greater")
FACTS = {"architecture": "convolutional"}


def main(fixed: bool) -> None:
    (x, y), _ = digits()
    images = nn.functional.interpolate(x.view(-1, 1, 8, 8), size=16 if fixed else 8)
    model = nn.Sequential(
        nn.Conv2d(1, 4, 5),
        nn.MaxPool2d(2),
        nn.Conv2d(4, 8, 3),
        nn.AdaptiveAvgPool2d(4),
        nn.Flatten(),
        nn.Linear(128, 10),
    )
    fit(model, batches((images, y)), epochs=8)

"""Channels-last images go into a channels-first convolution. Fix: permute."""

from torch import nn

from lab.failures import raises
from lab.training import batches, digits, fit

FAILS = raises("to have 3 channels, but got 8")
FACTS = {"architecture": "convolutional"}


def main(fixed: bool) -> None:
    (x, y), _ = digits()
    images = x.view(-1, 8, 8, 1).repeat(1, 1, 1, 3)
    model = nn.Sequential(nn.Conv2d(3, 8, 3), nn.ReLU(), nn.Flatten(), nn.Linear(8 * 6 * 6, 10))
    fit(model, batches((images.permute(0, 3, 1, 2) if fixed else images, y)))

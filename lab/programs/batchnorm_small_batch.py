"""The last batch holds one sample. Fix: drop_last=True."""

from torch import nn

from lab.failures import raises
from lab.training import batches, digits, fit

FAILS = raises("Expected more than 1 value per channel")
FACTS: dict[str, str] = {}


def main(fixed: bool) -> None:
    (x, y), val = digits()
    model = nn.Sequential(nn.Linear(64, 64), nn.BatchNorm1d(64), nn.ReLU(), nn.Linear(64, 10))
    fit(model, batches((x[:1281], y[:1281]), drop_last=fixed), val)

"""Plain SGD runs at a rate meant for Adam. Fix: raise it."""

import torch

from lab.failures import no_progress
from lab.training import batches, digits, fit, mlp

FAILS = no_progress
FACTS = {"loss-trend": "flat", "train-set-score": "bad", "onset": "first-step"}


def main(fixed: bool) -> None:
    train, val = digits()
    model = mlp()
    fit(model, batches(train), val, optimizer=torch.optim.SGD(model.parameters(), lr=0.1 if fixed else 1e-3), epochs=15)

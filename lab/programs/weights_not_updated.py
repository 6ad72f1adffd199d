"""The optimizer holds the parameters of a model that was then rebuilt. Fix: create it after the model."""

import torch

from lab.failures import no_progress
from lab.training import batches, digits, fit, mlp

FAILS = no_progress
FACTS = {
    "weights-change": "no",
    "predictions": "garbage",
    "loss-trend": "flat",
    "train-set-score": "bad",
    "onset": "first-step",
}


def main(fixed: bool) -> None:
    train, val = digits()
    model = mlp(64, 32, 10)
    optimizer = torch.optim.Adam(model.parameters(), lr=3e-3)
    model = mlp(64, 64, 10)
    if fixed:
        optimizer = torch.optim.Adam(model.parameters(), lr=3e-3)
    fit(model, batches(train), val, optimizer=optimizer)

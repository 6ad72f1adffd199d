"""The checkpoint is of a wider model. Fix: build the model with the checkpoint's sizes."""

import torch

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises("size mismatch for")
FACTS = {"phase": "loading", "start": "resumed"}


def main(fixed: bool) -> None:
    torch.save(mlp(64, 128, 128, 10).state_dict(), "model.pt")
    width = 128 if fixed else 96
    model = mlp(64, width, width, 10)
    model.load_state_dict(torch.load("model.pt"))
    train, val = digits()
    fit(model, batches(train), val, epochs=8)

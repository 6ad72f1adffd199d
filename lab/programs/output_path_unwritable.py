"""The folder to save into was never made. Fix: make it."""

from pathlib import Path

import torch

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises("Parent directory .* does not exist")
FACTS = {"phase": "saving"}


def main(fixed: bool) -> None:
    if fixed:
        Path("runs/exp1").mkdir(parents=True, exist_ok=True)
    train, val = digits()
    model = mlp()
    fit(model, batches(train), val)
    torch.save(model.state_dict(), "runs/exp1/model.pt")

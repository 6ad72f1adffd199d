"""The checkpoint also holds the run's arguments. Fix: allow that one class."""

from argparse import Namespace

import torch

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises("Weights only load failed")
FACTS = {"phase": "loading", "start": "resumed"}


def main(fixed: bool) -> None:
    model = mlp()
    torch.save({"model": model.state_dict(), "args": Namespace(lr=3e-3)}, "model.pt")
    if fixed:
        torch.serialization.add_safe_globals([Namespace])
    model.load_state_dict(torch.load("model.pt")["model"])
    train, val = digits()
    fit(model, batches(train), val)

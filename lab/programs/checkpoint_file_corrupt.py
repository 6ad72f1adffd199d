"""A copy of the checkpoint stopped part of the way. Fix: copy it again, whole."""

from pathlib import Path

import torch

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises("failed finding central directory")
FACTS = {"phase": "loading", "start": "resumed"}


def main(fixed: bool) -> None:
    model = mlp()
    torch.save(model.state_dict(), "remote.pt")
    whole = Path("remote.pt").read_bytes()
    Path("model.pt").write_bytes(whole if fixed else whole[:2000])
    model.load_state_dict(torch.load("model.pt"))
    train, val = digits()
    fit(model, batches(train), val)

"""Weights were saved from a DataParallel wrapper. Fix: strip "module." from the keys."""

import torch
from torch import nn

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises(r"Unexpected key\(s\)")
FACTS = {"phase": "loading", "start": "resumed"}


def main(fixed: bool) -> None:
    torch.save(nn.DataParallel(mlp()).state_dict(), "model.pt")
    saved = torch.load("model.pt")
    if fixed:
        saved = {key.removeprefix("module."): value for key, value in saved.items()}
    model = mlp()
    model.load_state_dict(saved)
    train, val = digits()
    fit(model, batches(train), val)

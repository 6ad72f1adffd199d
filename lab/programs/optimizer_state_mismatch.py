"""The saved optimizer trained only the head, and the new one trains everything. Fix: a fresh optimizer."""

import torch

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises("doesn't match the size of optimizer's group")
FACTS = {"phase": "loading", "start": "resumed"}


def main(fixed: bool) -> None:
    model = mlp()
    saved = torch.optim.Adam(model[-1].parameters()).state_dict()
    optimizer = torch.optim.Adam(model.parameters(), lr=3e-3)
    if not fixed:
        optimizer.load_state_dict(saved)
    train, val = digits()
    fit(model, batches(train), val, optimizer=optimizer)

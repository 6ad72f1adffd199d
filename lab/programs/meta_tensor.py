"""A model built on the meta device is moved before it has weights. Fix: load them with assign=True."""

import torch

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises("Cannot copy out of meta tensor")
FACTS = {"phase": "loading"}


def main(fixed: bool) -> None:
    saved = mlp().state_dict()
    with torch.device("meta"):
        model = mlp()
    model.load_state_dict(saved, assign=fixed)
    model.to("cpu")
    train, val = digits()
    fit(model, batches(train), val)

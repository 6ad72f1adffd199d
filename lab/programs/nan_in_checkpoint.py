"""The newest checkpoint was saved after a weight had turned NaN. Fix: resume from the last finite one."""

import torch

from lab.failures import nonfinite_loss
from lab.training import batches, digits, fit, mlp

FAILS = nonfinite_loss
FACTS = {
    "start": "resumed",
    "onset": "first-step",
    "course": "sudden",
    "first-broken": "everything",
    "same-batch": "no",
}


def main(fixed: bool) -> None:
    earlier = mlp().state_dict()
    torch.save(earlier, "epoch_1.pt")
    earlier["0.weight"][3, 5] = torch.nan
    torch.save(earlier, "epoch_2.pt")

    train, val = digits()
    model = mlp()
    path = "epoch_1.pt" if fixed else "epoch_2.pt"
    print(f"Resuming from {path}")
    model.load_state_dict(torch.load(path))
    fit(model, batches(train), val)

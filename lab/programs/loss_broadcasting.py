"""Predictions of shape (n, 1) meet targets of shape (n,). Fix: give both one shape."""

from torch import nn

from lab.failures import ends
from lab.training import batches, digits, fit, mlp

FAILS = ends("loss", above=0.8)
FACTS = {"task": "regression", "loss-trend": "flat", "predictions": "constant", "train-set-score": "bad"}


def main(fixed: bool) -> None:
    (x, y), _ = digits()
    target = (y - 4.5) / 3
    fit(mlp(64, 64, 1), batches((x, target.unsqueeze(1) if fixed else target)), criterion=nn.MSELoss(), metric=None)

"""SGD on a regression at a rate that overshoots. Fix: a tenfold lower rate."""

import torch
from torch import nn

from lab.failures import nonfinite_loss
from lab.training import batches, digits, fit, mlp

FAILS = nonfinite_loss
FACTS = {"task": "regression", "onset": "early", "course": "gradual", "same-batch": "no", "loss-trend": "rises"}


def main(fixed: bool) -> None:
    (x, y), _ = digits()
    model = mlp(64, 32, 1, activation=nn.Tanh)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05 if fixed else 0.5)
    target = ((y - 4.5) / 3).unsqueeze(1)
    fit(
        model,
        batches((x, target), 200),
        criterion=nn.MSELoss(),
        metric=None,
        optimizer=optimizer,
        epochs=14,
        log_every=2,
    )

"""Every step adds to the gradients of all the steps before it. Fix: optimizer.zero_grad()."""

import torch

from lab.failures import ends
from lab.training import batches, digits, fit, mlp

FAILS = ends("val_acc", below=0.7)
FACTS = {"loss-trend": "rises", "course": "gradual", "onset": "early", "train-set-score": "bad"}


def main(fixed: bool) -> None:
    train, val = digits()
    model = mlp()
    fit(model, batches(train), val, optimizer=torch.optim.SGD(model.parameters(), lr=0.2), zero_grad=fixed)

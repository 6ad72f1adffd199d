"""Six sigmoid layers let no gradient through. Fix: ReLU, with the initialisation that suits it."""

import torch
from torch import nn

from lab.failures import no_progress
from lab.training import batches, digits, fit, mlp

FAILS = no_progress
FACTS = {"loss-trend": "flat", "predictions": "constant", "train-set-score": "bad", "onset": "first-step"}


def main(fixed: bool) -> None:
    train, val = digits()
    model = mlp(*[64] * 7, 10, activation=nn.ReLU if fixed else nn.Sigmoid)
    for layer in model[::2]:
        nn.init.kaiming_normal_(layer.weight)
    fit(model, batches(train), val, optimizer=torch.optim.SGD(model.parameters(), lr=0.03))

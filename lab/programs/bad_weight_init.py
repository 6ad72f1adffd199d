"""A deep ReLU net starts from unit-variance weights. Fix: Kaiming initialisation."""

import torch
from torch import nn

from lab.failures import nonfinite_loss
from lab.training import batches, digits, fit, mlp

FAILS = nonfinite_loss
FACTS = {"onset": "first-step", "course": "gradual", "same-batch": "no"}


def main(fixed: bool) -> None:
    train, _ = digits()
    model = mlp(*[64] * 8, 10)
    for layer in model[::2]:
        (nn.init.kaiming_normal_ if fixed else nn.init.normal_)(layer.weight)
    fit(model, batches(train, 200), optimizer=torch.optim.SGD(model.parameters(), lr=0.05), epochs=8, log_every=1)

"""Activations pass 65504 before a norm layer, as in models pretrained in bfloat16. Fix: autocast to bfloat16."""

import torch
from torch import Tensor, nn

from lab.failures import nonfinite_loss
from lab.training import batches, digits, fit

FAILS = nonfinite_loss
FACTS = {"precision": "fp16", "onset": "early", "course": "sudden", "higher-precision": "cures"}


class Amplify(nn.Module):
    def forward(self, x: Tensor) -> Tensor:
        return x * 70_000


def main(fixed: bool) -> None:
    train, val = digits()
    model = nn.Sequential(nn.Linear(64, 64), nn.ReLU(), Amplify(), nn.LayerNorm(64), nn.Linear(64, 10))
    fit(model, batches(train), val, autocast=torch.bfloat16 if fixed else torch.float16)

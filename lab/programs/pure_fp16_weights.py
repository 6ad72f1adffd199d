"""Adam updates float16 weights, in which its epsilon is zero. Fix: float32 weights under autocast."""

import torch

from lab.failures import nonfinite_loss
from lab.training import batches, digits, fit, mlp

FAILS = nonfinite_loss
FACTS = {
    "precision": "fp16",
    "half-weights": "yes",
    "onset": "first-step",
    "course": "sudden",
    "higher-precision": "cures",
}


def main(fixed: bool) -> None:
    train, val = digits()
    model = mlp() if fixed else mlp().half()
    fit(model, batches(train), val, autocast=torch.float16)

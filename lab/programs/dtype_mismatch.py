"""NumPy's float64 meets float32 weights. Fix: .float()."""

import numpy as np
import torch

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises("same dtype")
FACTS: dict[str, str] = {}


def main(fixed: bool) -> None:
    (x, y), _ = digits()
    inputs = torch.from_numpy(x.numpy() - np.full(64, 0.5))
    fit(mlp(), batches((inputs.float() if fixed else inputs, y)))

"""Inputs and labels are shuffled separately. Fix: one permutation for both."""

import torch

from lab.failures import ends
from lab.training import batches, digits, fit, mlp

FAILS = ends("val_acc", below=0.25)
FACTS = {
    "data": "own",
    "annotations": "wrong",
    "loss-trend": "flat",
    "train-set-score": "bad",
    "predictions": "garbage",
    "stock-data": "cures",
}


def main(fixed: bool) -> None:
    (x, y), val = digits()
    order = torch.randperm(len(x))
    fit(mlp(), batches((x[order], y[order if fixed else torch.randperm(len(y))])), val)

"""Samples are sorted by class, so the validation tail holds classes never trained on. Fix: shuffle, then split."""

import torch

from lab.failures import ends
from lab.training import batches, digits, fit, mlp

FAILS = ends("val_acc", below=0.25)
FACTS = {"shuffled": "no", "phase": "evaluation", "loss-trend": "falls", "train-set-score": "good"}


def main(fixed: bool) -> None:
    (x, y), _ = digits()
    order = torch.randperm(len(y)) if fixed else y.argsort(stable=True)
    x, y = x[order], y[order]
    fit(mlp(), batches((x[:1100], y[:1100]), shuffle=fixed), (x[1100:], y[1100:]))

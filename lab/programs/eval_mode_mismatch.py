"""Dropout stays on during validation. Fix: model.eval()."""

from torch import nn

from lab.failures import ends
from lab.training import batches, digits, fit

FAILS = ends("val_acc", below=0.8)
FACTS = {"phase": "evaluation", "loss-trend": "falls", "train-set-score": "bad"}


def main(fixed: bool) -> None:
    train, val = digits()
    model = nn.Sequential(nn.Linear(64, 64), nn.ReLU(), nn.Dropout(0.8), nn.Linear(64, 10))
    fit(model, batches(train), val, eval_mode=fixed)

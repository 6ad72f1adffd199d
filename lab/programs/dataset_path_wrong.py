"""The loader looks one folder too high and finds no samples. Fix: the folder that holds them."""

from pathlib import Path

import torch
from torch.utils.data import DataLoader

from lab.failures import raises
from lab.training import digits, fit, mlp

FAILS = raises("num_samples=0")
FACTS = {"data": "own", "phase": "loading"}


def main(fixed: bool) -> None:
    Path("data/train").mkdir(parents=True)
    torch.save(digits()[0], "data/train/part0.pt")
    files = Path("data/train" if fixed else "data").glob("*.pt")
    samples = [sample for file in files for sample in zip(*torch.load(file), strict=True)]
    fit(mlp(), DataLoader(samples, batch_size=64, shuffle=True))

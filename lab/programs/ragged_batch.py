"""Sequences of different lengths are stacked. Fix: pad them in collate_fn."""

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader

from lab.failures import raises
from lab.training import digits, fit, mlp

FAILS = raises("stack expects each tensor to be equal size")
FACTS: dict[str, str] = {}


def pad(samples: list[tuple[Tensor, Tensor]]) -> tuple[Tensor, Tensor]:
    inputs, labels = zip(*samples, strict=True)
    return nn.utils.rnn.pad_sequence(list(inputs), batch_first=True), torch.stack(labels)


def main(fixed: bool) -> None:
    (x, y), _ = digits()
    samples = [(x[row, : 64 - row % 3], y[row]) for row in range(len(y))]
    fit(mlp(), DataLoader(samples, batch_size=64, shuffle=True, collate_fn=pad if fixed else None))

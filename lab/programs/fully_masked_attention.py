"""One sequence is all padding, so its softmax sees only -inf. Fix: mask with the type's lowest finite value."""

import torch
from torch import Tensor, nn

from lab.failures import nonfinite_loss
from lab.training import batches, digits, fit, mlp

FAILS = nonfinite_loss
FACTS = {"architecture": "transformer", "data": "own", "onset": "early", "course": "sudden", "same-batch": "yes"}


class Attend(nn.Module):
    def __init__(self, fill: float) -> None:
        super().__init__()
        self.fill = fill
        self.attention = nn.Linear(8, 8)

    def forward(self, x: Tensor) -> Tensor:
        rows = x.view(-1, 8, 8)
        padding = (rows == 0).all(-1)
        scores = (self.attention(rows) @ rows.mT).masked_fill(padding[:, None], self.fill)
        return (rows + scores.softmax(-1) @ rows).flatten(1)


def main(fixed: bool) -> None:
    train, val = digits()
    train[0][700] = 0
    fit(nn.Sequential(Attend(torch.finfo(torch.float32).min if fixed else -torch.inf), mlp()), batches(train), val)

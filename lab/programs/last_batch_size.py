"""A hidden state is made for 64 samples, and the last batch has 56. Fix: take the size from the input."""

import torch
from torch import Tensor, nn

from lab.failures import raises
from lab.training import batches, digits, fit

FAILS = raises(r"Expected hidden size \(1, 56, 32\)")
FACTS = {"architecture": "recurrent", "same-batch": "yes", "onset": "early"}


class Reader(nn.Module):
    def __init__(self, batch_size: int | None) -> None:
        super().__init__()
        self.batch_size = batch_size
        self.rnn = nn.GRU(16, 32, batch_first=True)
        self.head = nn.Linear(32, 10)

    def forward(self, x: Tensor) -> Tensor:
        hidden = torch.zeros(1, self.batch_size or len(x), 32)
        return self.head(self.rnn(x.view(-1, 4, 16), hidden)[0][:, -1])


def main(fixed: bool) -> None:
    train, _ = digits()
    fit(Reader(None if fixed else 64), batches(train), log_every=5, epochs=6)

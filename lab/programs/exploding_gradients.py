"""A ReLU recurrent net reads 32 steps with momentum SGD. Fix: clip the gradient norm."""

import torch
from torch import Tensor, nn

from lab.failures import no_progress
from lab.training import batches, digits, fit

FAILS = no_progress
FACTS = {"architecture": "recurrent", "onset": "early", "course": "sudden", "same-batch": "no"}


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.rnn = nn.RNN(2, 64, nonlinearity="relu", batch_first=True)
        self.head = nn.Linear(64, 10)
        nn.init.eye_(self.rnn.weight_hh_l0)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.rnn(x.view(-1, 32, 2))[0][:, -1])


def main(fixed: bool) -> None:
    train, _ = digits()
    model = Reader()
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9)
    fit(model, batches(train), optimizer=optimizer, clip=1.0 if fixed else None, epochs=16, log_every=8)

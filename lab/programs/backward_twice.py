"""A recurrent state carries its graph into the next batch. Fix: detach it."""

from torch import Tensor, nn

from lab.failures import raises
from lab.training import batches, digits, fit

FAILS = raises("backward through the graph a second time")
FACTS = {"architecture": "recurrent"}


def main(fixed: bool) -> None:
    class Stateful(nn.GRUCell):
        state: Tensor | None = None

        def forward(self, input: Tensor, hx: Tensor | None = None) -> Tensor:
            out = super().forward(input, self.state)
            self.state = out.detach() if fixed else out
            return out

    train, _ = digits()
    fit(nn.Sequential(Stateful(64, 32), nn.Linear(32, 10)), batches(train, drop_last=True))

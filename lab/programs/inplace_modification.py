"""A residual is added in place to an output that backward needs. Fix: add out of place."""

from torch import Tensor, nn

from lab.failures import raises
from lab.training import batches, digits, fit

FAILS = raises("modified by an inplace operation")
FACTS: dict[str, str] = {}


def main(fixed: bool) -> None:
    class Residual(nn.Linear):
        def forward(self, input: Tensor) -> Tensor:
            out = super().forward(input).relu()
            if fixed:
                return out + input
            out += input
            return out

    train, val = digits()
    fit(nn.Sequential(Residual(64, 64), nn.Linear(64, 10)), batches(train), val)

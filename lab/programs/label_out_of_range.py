"""Labels count from 1. Fix: shift them to start at 0."""

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises("Target 10 is out of bounds")
FACTS = {"labels-in-range": "no"}


def main(fixed: bool) -> None:
    (x, y), _ = digits()
    labels = y + 1
    fit(mlp(), batches((x, labels - 1 if fixed else labels)))

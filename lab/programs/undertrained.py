"""Full-batch training is judged after eight updates. Fix: train for longer."""

from lab.failures import ends
from lab.training import batches, digits, fit, mlp

FAILS = ends("val_acc", below=0.6)
FACTS = {"dataset-size": "small", "loss-trend": "falls", "train-set-score": "bad"}


def main(fixed: bool) -> None:
    (x, y), val = digits()
    fit(mlp(64, 32, 32, 10), batches((x[:300], y[:300]), 300), val, epochs=80 if fixed else 8)

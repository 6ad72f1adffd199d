"""Calibrating the ranker on the reserved cases: one temperature, and the two thresholds of the verdict."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar

from triage.index.encoder import Floats
from triage.rank.ranker import Ranker, softmax
from triage.train.weights import Row

# `diagnosed` means safe to act on.
RIGHT_WHEN_SURE = 0.94
_LEAST_SURE, _MOST_SURE = 0.6, 0.95


def _sure(probabilities: Floats, right: NDArray[np.bool_]) -> float:
    """The lowest probability above which the first cause is right often enough."""
    stated = probabilities[:, :-1].max(axis=1)
    correct = right[np.arange(len(right)), probabilities[:, :-1].argmax(axis=1)]
    safe = [p for p in stated if p >= _LEAST_SURE and correct[stated >= p].mean() >= RIGHT_WHEN_SURE]
    return float(min([*safe, _MOST_SURE]))


def _abstain(probabilities: Floats, right: NDArray[np.bool_]) -> float:
    """The bar for "none of these" that spares the most wrong lists, less the lists with a right cause that it hides."""
    causes, none = probabilities[:, :-1], probabilities[:, -1]
    in_top_three = np.take_along_axis(right, np.argsort(-causes)[:, :3], axis=1).any(axis=1)
    worth = (right[:, -1].astype(int) - in_top_three) * (none > causes.max(axis=1))
    return float(max(np.arange(0.1, 0.7, 0.05), key=lambda bar: int(worth[none > bar].sum())))


def calibrate(weights: dict[str, dict[str, float]], rows: Sequence[Row]) -> Ranker:
    scores = np.array([Ranker(weights, 1, 1).scores(row.features, row.regime) for row in rows])
    right = np.array([row.right for row in rows])

    def loss(sharpness: float) -> float:
        return float(-np.log((softmax(sharpness * scores) * right).sum(axis=1) + 1e-9).mean())

    sharpness = float(minimize_scalar(loss, bounds=(0.3, 3), method="bounded").x)
    scaled = {
        regime: {name: round(sharpness * weight, 4) for name, weight in each.items()}
        for regime, each in weights.items()
    }
    probabilities = softmax(sharpness * scores)
    return Ranker(scaled, round(_sure(probabilities, right), 3), round(_abstain(probabilities, right), 3))

"""Calibrating the ranker on the reserved cases: one temperature, and the two thresholds of the verdict."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize_scalar

from triage.rank.ranker import Ranker, softmax
from triage.train.weights import Row

# `diagnosed` means safe to act on.
RIGHT_WHEN_SURE = 0.94
_LEAST_SURE = 0.6


def calibrate(weights: dict[str, dict[str, float]], rows: Sequence[Row]) -> Ranker:
    scores = np.array([Ranker(weights, 1, 1).scores(row.features, row.regime) for row in rows])
    right = np.array([row.right for row in rows])

    def loss(sharpness: float) -> float:
        return float(-np.log((softmax(sharpness * scores) * right).sum(axis=1) + 1e-9).mean())

    sharpness = float(minimize_scalar(loss, bounds=(0.3, 3), method="bounded").x)
    probabilities = softmax(sharpness * scores)[:, :-1]
    stated, correct = probabilities.max(axis=1), right[np.arange(len(rows)), probabilities.argmax(axis=1)]
    safe = [p for p in stated if p >= _LEAST_SURE and correct[stated >= p].mean() >= RIGHT_WHEN_SURE]
    scaled = {
        regime: {name: round(sharpness * weight, 4) for name, weight in each.items()}
        for regime, each in weights.items()
    }
    return Ranker(scaled, sure=round(float(min(safe, default=0.95)), 3), abstain=0.3)

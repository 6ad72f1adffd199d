"""Calibrating the ranker on the reserved cases: a scale for each signal, the trust in a message, and thresholds."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from triage.index.encoder import Floats
from triage.rank.ranker import Ranker, keeping_in_view, softmax, trusting
from triage.train.weights import Row

# `diagnosed` means safe to act on.
RIGHT_WHEN_SURE = 0.94
_LEAST_SURE, _MOST_SURE = 0.8, 0.95
# Holds each scale near 1, as the reserved cases are few.
_SCALE_PENALTY = 10.0
# Never all of it: a rival must stay in view for when the message misleads.
_TRUSTS = [step / 10 for step in range(10)]
# In nats. Retold cases seldom set a message against its wording, so take the most trust that they do not refute.
_TRUST_SLACK = 2.0


def _signal(feature: str) -> str:
    return feature.partition(".")[0]


def _surprise(probabilities: Floats, right: NDArray[np.bool_]) -> float:
    return float(-np.log((probabilities * right).sum(axis=1, dtype=np.float64) + 1e-9).sum())


def _sure(probabilities: Floats, right: NDArray[np.bool_], grounded: NDArray[np.bool_]) -> float:
    """The lowest probability above which the first cause is right often enough."""
    first = np.arange(len(right)), probabilities[:, :-1].argmax(axis=1)
    stated, correct = probabilities[first] * grounded[first], right[first]
    safe = [p for p in stated if p >= _LEAST_SURE and correct[stated >= p].mean() >= RIGHT_WHEN_SURE]
    return float(min([*safe, _MOST_SURE]))


def _abstain(probabilities: Floats, right: NDArray[np.bool_]) -> float:
    """The bar for "none of these" that spares the most wrong lists, less the lists with a right cause that it hides."""
    causes, none = probabilities[:, :-1], probabilities[:, -1]
    in_top_three = np.take_along_axis(right, np.argsort(-causes)[:, :3], axis=1).any(axis=1)
    worth = (right[:, -1].astype(int) - in_top_three) * (none > causes.max(axis=1))
    return float(max(np.arange(0.1, 0.7, 0.05), key=lambda bar: int(worth[none > bar].sum())))


def calibrate(weights: dict[str, dict[str, float]], rows: Sequence[Row]) -> Ranker:
    """Out of fold, a signature loses the hits that taught it and keeps its false ones, so its weight comes out low.

    Only cases that taught nothing can correct that.
    """
    signals = sorted({_signal(name) for name in rows[0].features})
    parts = np.zeros((len(rows), len(rows[0].right), len(signals)), np.float32)
    for part, row in zip(parts, rows, strict=True):
        for name, values in Ranker(weights, 1, 1).contributions(row.features, row.regime).items():
            part[:, signals.index(_signal(name))] += values
    right = np.array([row.right for row in rows])

    def loss(scales: NDArray[np.float64]) -> float:
        return _surprise(softmax(parts @ scales), right) + _SCALE_PENALTY * float(((scales - 1) ** 2).sum())

    scales = minimize(loss, np.ones(len(signals)), bounds=[(0.3, 3)] * len(signals)).x
    scaled = {
        regime: {name: round(float(scales[signals.index(_signal(name))]) * weight, 4) for name, weight in each.items()}
        for regime, each in weights.items()
    }
    scored = np.array(
        [keeping_in_view(softmax(part @ scales), row.features) for part, row in zip(parts, rows, strict=True)]
    )
    telltale = np.array([row.named for row in rows])
    costs = {each: _surprise(trusting(scored, telltale, each), right) for each in _TRUSTS}
    trust = max(each for each, cost in costs.items() if cost <= min(costs.values()) + _TRUST_SLACK)
    probabilities = trusting(scored, telltale, trust)
    sure = _sure(probabilities, right, np.array([row.grounded for row in rows]))
    return Ranker(scaled, round(sure, 3), round(_abstain(probabilities, right), 3), trust)

"""Fitting the ranker's weights by maximum likelihood."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from triage.rank.features import Features
from triage.rank.ranker import REGIMES

# Ridge penalties: on what the regimes share, and on how far each departs from that.
_SHARED_PENALTY = 0.3
_REGIME_PENALTY = 4.0
# What an answer in the chat adds, beyond the same fact in a paste. These alone are set and not fitted: a thread seldom
# records a check that came out clean, so a fit leaves a cause in first place after the user has ruled it out.
_TOLD = {"told.proves": 1.0, "told.for": 0.6, "told.against": -0.8, "told.rules-out": -2.0, "told.solved": 0.0}


@dataclass(frozen=True)
class Row:
    """One report, with features from models that never saw it."""

    features: Features
    regime: str
    right: NDArray[np.bool_]  # for each label, as are the next two
    named: NDArray[np.bool_]
    grounded: NDArray[np.bool_]
    weight: float = 1.0


def _bounds(name: str) -> tuple[float | None, float | None]:
    """Evidence may earn nothing, but may not count the wrong way: the reasons shown must be true."""
    if name.startswith("none."):
        return None, None
    return (None, 0) if name.endswith((".against", ".rules-out")) else (0, None)


def fit_weights(rows: Sequence[Row], names: Sequence[str]) -> dict[str, dict[str, float]]:
    told = {name: _TOLD[name] for name in names if name in _TOLD}
    names = [name for name in names if name not in told]
    values = np.array([[row.features[name] for name in names] for row in rows], np.float64)
    right = np.array([row.right for row in rows])
    importance = np.array([row.weight for row in rows])
    in_regime = np.array([[row.regime == regime for regime in REGIMES] for row in rows], np.float64)

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        weights = flat.reshape(len(REGIMES), -1)
        scores = np.einsum("rf,rfl->rl", in_regime @ weights, values)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True)) + 1e-30
        total, of_right = odds.sum(axis=1, keepdims=True), (odds * right).sum(axis=1, keepdims=True)
        errors = importance[:, None] * (odds / total - odds * right / of_right)
        shared = np.broadcast_to(weights.mean(axis=0), weights.shape)
        penalty = _SHARED_PENALTY * shared + _REGIME_PENALTY * (weights - shared)
        gradient = in_regime.T @ np.einsum("rl,rfl->rf", errors, values) + penalty
        return float(importance @ np.log(total / of_right)[:, 0] + (penalty * weights).sum() / 2), gradient.ravel()

    bounds = [_bounds(name) for name in names] * len(REGIMES)
    fitted = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x
    return {
        regime: {name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True)} | told
        for regime, weights in zip(REGIMES, fitted.reshape(len(REGIMES), -1), strict=True)
    }

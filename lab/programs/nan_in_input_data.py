"""Three rows of a table have a missing value. Fix: drop the rows that are not finite."""

import keras
import numpy as np

from lab.failures import nonfinite_loss

FAILS = nonfinite_loss
FACTS = {
    "framework": "keras",
    "task": "regression",
    "data": "own",
    "inputs-finite": "no",
    "onset": "early",
    "course": "sudden",
    "same-batch": "yes",
}


def main(fixed: bool) -> None:
    keras.utils.set_random_seed(0)
    x = np.random.default_rng(0).normal(size=(1000, 8))
    y = x @ np.linspace(-1, 1, 8)
    x[[17, 403, 880], 2] = np.nan
    if fixed:
        finite = np.isfinite(x).all(axis=1)
        x, y = x[finite], y[finite]
    model = keras.Sequential([keras.layers.Dense(16, activation="tanh"), keras.layers.Dense(1)])
    model.compile(keras.optimizers.SGD(0.01), "mse")
    model.fit(x, y, batch_size=100, epochs=8, verbose=2)

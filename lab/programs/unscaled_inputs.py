"""Floor areas and prices go into SGD in their raw units. Fix: standardise both."""

import keras
import numpy as np

from lab.failures import ends

FAILS = ends("loss", above=1e15)
FACTS = {
    "framework": "keras",
    "task": "regression",
    "data": "own",
    "inputs-scaled": "no",
    "onset": "early",
    "course": "gradual",
}


def main(fixed: bool) -> None:
    keras.utils.set_random_seed(0)
    x = np.random.default_rng(0).uniform([400, 1, 1950], [4000, 6, 2020], size=(1000, 3))
    y = x @ [150, 9000, 40]
    if fixed:
        x, y = (x - x.mean(0)) / x.std(0), (y - y.mean()) / y.std()
    model = keras.Sequential([keras.layers.Dense(16, activation="relu"), keras.layers.Dense(1)])
    model.compile(keras.optimizers.SGD(0.01), "mse")
    model.fit(x, y, batch_size=100, epochs=8, verbose=2)

"""Softmax over one unit always gives 1. Fix: sigmoid."""

import keras

from lab.failures import ends
from lab.training import digits

FAILS = ends("accuracy", below=0.6)
FACTS = {
    "framework": "keras",
    "head-fits-loss": "no",
    "predictions": "constant",
    "loss-trend": "flat",
    "train-set-score": "bad",
    "onset": "first-step",
}


def main(fixed: bool) -> None:
    keras.utils.set_random_seed(0)
    (x, y), _ = digits()
    head = keras.layers.Dense(1, activation="sigmoid" if fixed else "softmax")
    model = keras.Sequential([keras.layers.Dense(32, activation="relu"), head])
    model.compile(keras.optimizers.Adam(0.01), "binary_crossentropy", metrics=["accuracy"])
    model.fit(x.numpy(), y.numpy() % 2, batch_size=128, epochs=10, verbose=2)

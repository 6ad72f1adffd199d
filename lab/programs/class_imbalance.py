"""One sample in fifty is positive, and the model never says so. Fix: weight the classes."""

import keras
import numpy as np

from lab.failures import ends

FAILS = ends("val_recall", below=0.1)
FACTS = {
    "framework": "keras",
    "data": "own",
    "balanced": "no",
    "predictions": "constant",
    "loss-trend": "falls",
    "train-set-score": "bad",
}


def main(fixed: bool) -> None:
    keras.utils.set_random_seed(0)
    random = np.random.default_rng(0)
    y = (random.random(5000) < 0.02).astype(int)
    x = random.normal(size=(5000, 8)) + 0.6 * y[:, None]
    model = keras.Sequential([keras.layers.Dense(16, activation="relu"), keras.layers.Dense(1, activation="sigmoid")])
    model.compile(
        keras.optimizers.Adam(0.005), "binary_crossentropy", metrics=["accuracy", keras.metrics.Recall(name="recall")]
    )
    weights = {0: 1.0, 1: (y == 0).sum() / y.sum()} if fixed else None
    model.fit(x, y, batch_size=400, epochs=10, validation_split=0.2, class_weight=weights, verbose=2)

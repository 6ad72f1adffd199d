"""A wide net memorises 200 noisy samples. Fix: stop early, with the weights of the best epoch."""

import keras
import numpy as np

from lab.failures import validation_rebounds

FAILS = validation_rebounds
FACTS = {
    "framework": "keras",
    "data": "own",
    "dataset-size": "small",
    "phase": "evaluation",
    "loss-trend": "falls",
    "train-set-score": "good",
    "course": "gradual",
}


def main(fixed: bool) -> None:
    keras.utils.set_random_seed(0)
    random = np.random.default_rng(0)
    x = random.normal(size=(400, 20))
    y = (x[:, :4].sum(1) + 1.2 * random.normal(size=400) > 0).astype(int)
    hidden = [keras.layers.Dense(128, activation="relu") for _ in range(2)]
    model = keras.Sequential([*hidden, keras.layers.Dense(1, activation="sigmoid")])
    model.compile("adam", "binary_crossentropy", metrics=["accuracy"])
    callbacks = [keras.callbacks.EarlyStopping(patience=5, restore_best_weights=True)] if fixed else []
    model.fit(x, y, batch_size=50, epochs=40, validation_split=0.5, callbacks=callbacks, verbose=2)

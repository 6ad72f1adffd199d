"""Integer labels meet a loss that wants one-hot rows. Fix: the sparse loss."""

import keras

from lab.failures import raises
from lab.training import digits

FAILS = raises("must have the same (rank|shape)")
FACTS = {"framework": "keras"}


def main(fixed: bool) -> None:
    keras.utils.set_random_seed(0)
    (x, y), _ = digits()
    model = keras.Sequential([keras.layers.Dense(32, activation="relu"), keras.layers.Dense(10, activation="softmax")])
    model.compile(
        keras.optimizers.Adam(0.01), "sparse_categorical_crossentropy" if fixed else "categorical_crossentropy"
    )
    model.fit(x.numpy(), y.numpy(), batch_size=128, epochs=8, verbose=2)

"""The static encoder without torch: the mean of a text's token vectors, as in sentence-transformers."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save
from tokenizers import Tokenizer

Floats = NDArray[np.float32]
MODEL_FOLDER = Path(__file__).resolve().parent.parent / "model"
LITERAL_FOLDER = MODEL_FOLDER / "literal"
ENCODER_FILES = ("tokenizer.json", "encoder.safetensors")


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled


@dataclass(frozen=True)
class Encoder:
    tokenizer: Tokenizer
    table: NDArray[np.int8]  # a token's vector is its row times its scale
    scales: Floats

    @classmethod
    def load(cls, folder: Path = MODEL_FOLDER) -> "Encoder":
        arrays = load_file(folder / ENCODER_FILES[1])
        return cls(Tokenizer.from_file(str(folder / ENCODER_FILES[0])), arrays["table"], arrays["scales"])

    @classmethod
    def quantised(cls, tokenizer: Tokenizer, vectors: Floats) -> "Encoder":
        scales = np.maximum(np.abs(vectors).max(axis=1), 1e-12) / 127
        return cls(tokenizer, np.rint(vectors / scales[:, None]).astype(np.int8), scales.astype(np.float32))

    def save(self, folder: Path) -> None:
        self.tokenizer.save(str(folder / ENCODER_FILES[0]), pretty=False)
        # Not `save_file`, which leaves a file that only its owner can read.
        (folder / ENCODER_FILES[1]).write_bytes(save({"table": self.table, "scales": self.scales}))

    def encode(self, texts: Sequence[str]) -> Floats:
        """Unit vectors; zeros for a text with no token."""
        vectors = np.zeros((len(texts), self.table.shape[1]), np.float32)
        for row, text in enumerate(texts):
            # One at a time: a batch would start a thread pool, which a server that forks later cannot use.
            if tokens := self.tokenizer.encode(text, add_special_tokens=False).ids:
                vectors[row] = self.scales[tokens] @ self.table[tokens].astype(np.float32)
        return unit(vectors)

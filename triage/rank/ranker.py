"""A conditional logit: each label's score is a weighted sum of its features, and softmax gives the probabilities."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from triage.index.encoder import MODEL_FOLDER, Floats
from triage.knowledge.records import Knowledge
from triage.observe.observation import Observation
from triage.rank.features import Features

RANKER_FILE = "ranker.json"
REGIMES = ("silent", "loud")


def regime(seen: Observation, knowledge: Knowledge) -> str:
    """An error message nearly names its cause, and a NaN does not, so each has its own weights."""
    return "silent" if any(knowledge.symptoms[name].silent for name in seen.symptoms) else "loud"


def softmax(scores: NDArray[np.floating]) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return shares


@dataclass(frozen=True)
class Ranker:
    weights: dict[str, dict[str, float]]  # by regime, then feature
    sure: float  # the least probability for the verdict `diagnosed`
    abstain: float  # the least probability of "none of these" for the verdict `unknown`

    @classmethod
    def load(cls, folder: Path = MODEL_FOLDER) -> "Ranker":
        return cls(**json.loads((folder / RANKER_FILE).read_bytes()))

    def save(self, folder: Path) -> None:
        (folder / RANKER_FILE).write_text(json.dumps(asdict(self), indent=1) + "\n", "utf-8")

    def contributions(self, features: Features, regime: str) -> Features:
        return {name: np.float32(self.weights[regime].get(name, 0)) * values for name, values in features.items()}

    def scores(self, features: Features, regime: str) -> Floats:
        total: Floats = np.sum(list(self.contributions(features, regime).values()), axis=0)
        return total

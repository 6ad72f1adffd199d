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
# Out of fold, among causes scored under 3%, one in eight of those that a signature suggests was right, and one in
# twenty of those that several sure facts speak for.
_LEAST_SUGGESTED, _LEAST_FITTING, _FITTING_FACTS = 0.08, 0.04, 3
# Common facts fit even a cause from another field.
_MOST_LIFT = 10


def regime(seen: Observation, knowledge: Knowledge) -> str:
    """An error message nearly names its cause, and a NaN does not, so each has its own weights."""
    return "silent" if any(knowledge.symptoms[name].silent for name in seen.symptoms) else "loud"


def softmax(scores: NDArray[np.floating]) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return shares


def named(seen: Observation, features: Features) -> NDArray[np.bool_]:
    """The causes whose telltale message is in a paste that may be ours, and that no fact rules out."""
    return np.array((features["signatures.names"] > 0) & (features["facts.rules-out"] == 0) & (not seen.is_foreign))


def keeping_in_view(probabilities: Floats, features: Features) -> Floats:
    """However unlike its wording, a cause with evidence of its own stays on offer until a fact speaks against it."""
    suggested = features["signatures.suggests"] > 0
    fitting = (features["answers.for"] >= _FITTING_FACTS) & (features["symptoms.sometimes"] > 0)
    lifted = np.minimum(_LEAST_FITTING, _MOST_LIFT * probabilities)
    floors = np.maximum(_LEAST_SUGGESTED * suggested, lifted * fitting) * (features["facts.against"] == 0)
    raised = np.where(probabilities > 0, np.maximum(probabilities, floors), 0)  # zero is what the user ruled out
    shares: Floats = (raised / raised.sum(axis=-1, keepdims=True)).astype(np.float32)
    return shares


def trusting(probabilities: Floats, named: NDArray[np.bool_], trust: float) -> Floats:
    """A weight cannot say that a message is nearly always right, since unlike wording can outvote any weight."""
    theirs = probabilities * named
    total = theirs.sum(axis=-1, keepdims=True)
    moved = np.maximum(trust - total, 0) / np.maximum(1 - total, 1e-6)
    mixed = (1 - moved) * probabilities + moved * theirs / np.maximum(total, 1e-30)
    return np.where(total > 0, mixed, probabilities).astype(np.float32)


@dataclass(frozen=True)
class Ranker:
    weights: dict[str, dict[str, float]]  # by regime, then feature
    sure: float  # the least probability for the verdict `diagnosed`
    abstain: float  # the least probability of "none of these" for the verdict `unknown`
    trust: float = 0  # the least probability that the causes named by a signature share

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

"""The next question: the unknown fact with the highest expected information gain."""

from collections import Counter

import numpy as np

from triage.index.encoder import Floats
from triage.knowledge.records import Fact, Knowledge
from triage.observe.observation import Observation
from triage.rank.features import Featurer
from triage.rank.ranker import Ranker, regime, softmax

MOST_QUESTIONS = 5
# In bits. Below this a question costs the user more than it tells.
_LEAST_GAIN = 0.002


def _entropy(shares: Floats) -> Floats:
    bits: Floats = -(shares * np.log2(np.maximum(shares, 1e-12))).sum(axis=-1)
    return bits


def information_gain(probabilities: Floats, likelihoods: Floats) -> float:
    """The mutual information of cause and answer. `likelihoods[cause, answer]` is P(answer | cause)."""
    return float(_entropy(probabilities @ likelihoods) - probabilities @ _entropy(likelihoods))


class Questioner:
    def __init__(self, knowledge: Knowledge, featurer: Featurer, ranker: Ranker) -> None:
        self._knowledge, self._featurer, self._ranker = knowledge, featurer, ranker
        self._likelihoods: dict[tuple[str, str], Floats] = {}
        self._values = Counter(stated for case in knowledge.cases for stated in case.facts.items())

    def _answer_likelihoods(self, fact: Fact, regime: str) -> Floats:
        """How often each answer is given in real threads, tilted for each cause as the ranker would tilt it."""
        if (fact.id, regime) not in self._likelihoods:
            tilts = [self._ranker.scores(self._featurer.answer(fact.id, value), regime) for value in fact.values]
            usual = np.log([2 + self._values[fact.id, value] for value in fact.values], dtype=np.float32)
            self._likelihoods[fact.id, regime] = softmax(np.stack(tilts, axis=1) + usual)
        return self._likelihoods[fact.id, regime]

    def next_fact(self, seen: Observation, probabilities: Floats) -> Fact | None:
        if len(seen.asked) >= MOST_QUESTIONS:
            return None
        kind = regime(seen, self._knowledge)
        gains = {
            fact.id: information_gain(probabilities, self._answer_likelihoods(fact, kind))
            for fact in self._knowledge.facts.values()
            if fact.id not in seen.facts and fact.id not in seen.asked
            if not fact.about or not seen.symptoms or not seen.symptoms.keys().isdisjoint(fact.about)
        }
        best = max(gains, key=gains.__getitem__, default=None)
        return self._knowledge.facts[best] if best and gains[best] >= _LEAST_GAIN else None

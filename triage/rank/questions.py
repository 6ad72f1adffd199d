"""The next question: the unknown fact with the highest expected information gain."""

import numpy as np

from triage.index.encoder import Floats
from triage.knowledge.records import Fact, Knowledge
from triage.observe.observation import Observation
from triage.rank.facts import DETAILS, SIGNALS, FactTable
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
    def __init__(self, knowledge: Knowledge, facts: FactTable, ranker: Ranker) -> None:
        self._knowledge, self._facts, self._ranker = knowledge, facts, ranker
        self._likelihoods: dict[tuple[str, str], Floats] = {}

    def _answer_likelihoods(self, fact: Fact, regime: str) -> Floats:
        """How often each answer is given in real threads, tilted for each cause as the ranker would tilt it."""
        if (fact.id, regime) not in self._likelihoods:
            values, fitted = [(fact.id, value) for value in fact.values], self._ranker.weights[regime]
            weights = np.array([sum(fitted[f"{signal}.{each}"] for signal in SIGNALS) for each in DETAILS], np.float32)
            usual = np.log(2 + self._facts.case_counts(values))
            self._likelihoods[fact.id, regime] = softmax((weights @ self._facts.evidence(values)).T + usual)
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

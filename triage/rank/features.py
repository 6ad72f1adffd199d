"""What speaks for each cause, as numbers. The weights are fitted by `triage kb train`."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from triage.index.encoder import Floats
from triage.index.index import Index
from triage.observe.observation import TOPICS, Observation
from triage.rank.facts import DETAILS, FactTable

# A feature's name is `signal.detail`; each has a value for every label.
Features = dict[str, Floats]
_LEAST_VOTE = 0.001
# In standard deviations. Past this, more of the same wording adds less and less.
_SOFT_LIMIT = 3
# A level also counts as those below it, so that no fit can make the stronger evidence weigh less.
_COUNTS_AS = {
    "names": ("names", "suggests", "hints"),
    "suggests": ("suggests", "hints"),
    "hints": ("hints",),
    "common": ("common", "sometimes", "rare"),
    "sometimes": ("sometimes", "rare"),
    "rare": ("rare",),
}


def _standardised(cosines: Floats) -> Floats:
    """A long paste is far from every cause and a short one near many, so only the standing among causes counts."""
    deviations = (cosines - cosines.mean()) / (cosines.std() + 1e-6)
    scores: Floats = _SOFT_LIMIT * np.arcsinh(deviations / _SOFT_LIMIT)
    return scores


class Featurer:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._knowledge = knowledge = index.knowledge
        self._size = len(knowledge.labels)
        self._frequent: dict[tuple[str, str], list[int]] = defaultdict(list)
        for place, label in enumerate(knowledge.labels[:-1]):
            for symptom, frequency in knowledge.causes[label].symptoms.items():
                for level in _COUNTS_AS[frequency]:
                    self._frequent[symptom, level].append(place)
        self._solved: dict[str | None, list[int]] = defaultdict(list)  # the labels of the solved cases, by symptom
        for case in knowledge.cases:
            if case.causes:
                self._solved[case.symptom].append(knowledge.label_of(case))
        self.facts = FactTable(knowledge)

    def _zeros(self) -> Floats:
        return np.zeros(self._size, np.float32)

    def _solved_counts(self, symptom: str) -> Floats:
        return np.bincount(np.array(self._solved.get(symptom, []), np.intp), minlength=self._size).astype(np.float32)

    def _signatures(self, seen: Observation) -> Features:
        counts = {role: self._zeros() for role in _COUNTS_AS["names"]}
        for signature in {hit.signature for hit in (*seen.hits, *seen.reply_hits)}:
            for level in _COUNTS_AS[signature.role]:
                counts[level][self._knowledge.position[signature.owner]] += 1
        # Several patterns often match one message, so a second adds less than the first.
        return {f"signatures.{role}": count / (1 + count) * 2 for role, count in counts.items()}

    def _symptoms(self, seen: Observation) -> Features:
        explained = {later for name in seen.symptoms for later in self._knowledge.symptoms[name].explains}
        symptoms = [name for name in seen.symptoms if name not in explained]
        features = {f"symptoms.{detail}": self._zeros() for detail in (*_COUNTS_AS["common"], "any", "solved")}
        for symptom in symptoms:
            features["symptoms.solved"] += np.log1p(self._solved_counts(symptom)) / len(symptoms)
            for frequency in _COUNTS_AS["common"]:
                places = self._frequent.get((symptom, frequency), [])
                features[f"symptoms.{frequency}"][places] += 1 / len(symptoms)
                features["symptoms.any"][places] = 1
        return features

    def _facts(self, signal: str, values: Mapping[str, str]) -> Features:
        totals = self.facts.evidence(values.items()).sum(axis=0)
        return {f"{signal}.{detail}": total for detail, total in zip(DETAILS, totals, strict=True)}

    def _sure_facts(self, seen: Observation) -> dict[str, str]:
        """Answers, outcomes of experiments and what a curve shows, as against circumstances read from prose."""
        return {
            name: stated.value
            for name, stated in seen.facts.items()
            if not stated.line or stated.line.kind == "metric" or self._knowledge.facts[name].experiment
        }

    def _votes(self, text: str) -> Floats:
        logs = np.log(self._index.lexical.votes(text, self._size) + _LEAST_VOTE)
        centred: Floats = logs - logs.mean()
        return centred

    def _similarity(self, part: str, text: str, vector: Floats | None = None) -> Features:
        if not text:  # no replies, as a rule
            return {f"lexical.{part}": self._zeros(), f"embedding.{part}": self._zeros()}
        if vector is None:
            vector = self._index.encoder.encode([text])[0]
        centres = self._index.reply_centres if part == "replies" else self._index.centres
        return {
            f"lexical.{part}": self._votes(text),
            f"embedding.{part}": _standardised(centres @ vector),
        }

    def _replies(self, seen: Observation) -> Features:
        """A reply about a failed experiment is worded like the very cause that it speaks against."""
        said = {name: stated.value for name, stated in seen.facts.items() if stated.value == "no-help"}
        doubted = self._facts("facts", said)["facts.against"] > 0
        similarity = self._similarity("replies", seen.replies)
        return {name: np.where(doubted, np.minimum(values, 0), values) for name, values in similarity.items()}

    def _none_of_these(self, seen: Observation) -> Features:
        circumstances = {
            "always": True,
            "no-symptom": not seen.symptoms,
            "bare-error": seen.symptoms.keys() == {"crash"},
            "no-framework": "framework" not in seen.facts,
            "no-facts": not seen.facts,
            "no-signature": all(hit.signature.role == "hints" for hit in (*seen.hits, *seen.reply_hits)),
            **{topic: topic in seen.topics for topic in TOPICS},
        }
        features = {f"none.{name}": self._zeros() for name in circumstances}
        for name, holds in circumstances.items():
            features[f"none.{name}"][-1] = holds
        return features

    def features(self, seen: Observation, vector: Floats) -> Features:
        """`vector` is that of the whole digest."""
        return {
            **self._signatures(seen),
            **self._symptoms(seen),
            **self._facts("facts", {name: stated.value for name, stated in seen.facts.items()}),
            **self._similarity("whole", f"{seen.prose} {seen.machine}", None if seen.replies else vector),
            **self._facts("answers", self._sure_facts(seen)),
            **self._facts("told", {name: stated.value for name, stated in seen.facts.items() if name in seen.told}),
            **self._similarity("prose", seen.prose),
            **self._similarity("machine", seen.machine),
            **self._replies(seen),
            **self._none_of_these(seen),
        }

"""What speaks for each cause, as numbers. The weights are fitted by `triage kb train`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import get_args

import numpy as np

from triage.index.encoder import Floats
from triage.index.index import Index
from triage.knowledge.records import Bearing, Frequency
from triage.observe.matching import Hit
from triage.observe.observation import Observation

# A feature's name is `signal.detail`; each has a value for every label.
Features = dict[str, Floats]
_NEIGHBOURS = 30


def _standardised(cosines: Floats) -> Floats:
    """A long paste is far from every cause and a short one near many, so only the standing among causes counts."""
    scores: Floats = (cosines - cosines.mean()) / (cosines.std() + 1e-6)
    return scores


class Featurer:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._knowledge = knowledge = index.knowledge
        self._size = len(knowledge.labels)
        self._solved: dict[str | None, Floats] = defaultdict(self._zeros)
        for case in knowledge.cases:
            for cause in case.causes[:1]:
                self._solved[case.symptom][knowledge.position[cause]] += 1
        self._frequent: dict[tuple[str, str], list[int]] = defaultdict(list)
        self._bearing: dict[tuple[str, str], list[tuple[str, int]]] = defaultdict(list)
        for place, label in enumerate(knowledge.labels[:-1]):
            for symptom, frequency in knowledge.causes[label].symptoms.items():
                self._frequent[symptom, frequency].append(place)
            for fact, bearings in knowledge.causes[label].facts.items():
                for value, bearing in bearings.items():
                    self._bearing[fact, value].append((bearing, place))

    def _zeros(self) -> Floats:
        return np.zeros(self._size, np.float32)

    def _signatures(self, signal: str, hits: Iterable[Hit]) -> Features:
        counts = {role: self._zeros() for role in ("names", "suggests", "hints")}
        for signature in {hit.signature for hit in hits}:
            counts[signature.role][self._knowledge.position[signature.owner]] += 1
        return {f"{signal}.{role}": np.log2(1 + count) for role, count in counts.items()}

    def _symptoms(self, symptoms: list[str]) -> Features:
        features = {f"symptoms.{frequency}": self._zeros() for frequency in get_args(Frequency)}
        features["symptoms.any"], features["symptoms.solved"] = self._zeros(), self._zeros()
        for symptom in symptoms:
            features["symptoms.solved"] += np.log1p(self._solved[symptom]) / len(symptoms)
            for frequency in get_args(Frequency):
                places = self._frequent[symptom, frequency]
                features[f"symptoms.{frequency}"][places] += 1 / len(symptoms)
                features["symptoms.any"][places] = 1
        return features

    def facts(self, values: Mapping[str, str], signal: str = "facts") -> Features:
        features = {f"{signal}.{bearing}": self._zeros() for bearing in get_args(Bearing)}
        for stated in values.items():
            for bearing, place in self._bearing.get(stated, ()):
                features[f"{signal}.{bearing}"][place] += 1
        return features

    def answer(self, fact: str, value: str) -> Features:
        """What one answer adds to the features."""
        return self.facts({fact: value}) | self.facts({fact: value}, "answers")

    def _similarity(self, part: str, text: str) -> Features:
        return {
            f"lexical.{part}": _standardised(self._index.lexical.scores(text, self._size)),
            f"embedding.{part}": _standardised(self._index.centres @ self._index.encoder.encode([text])[0]),
        }

    def _neighbours(self, vector: Floats) -> Features:
        similarities, places = self._index.examples.search(vector[None], _NEIGHBOURS)
        votes = np.bincount(self._index.example_labels[places[0]], np.maximum(similarities[0], 0), self._size)
        return {"embedding.neighbours": np.log1p(votes).astype(np.float32)}

    def _none_of_these(self, seen: Observation) -> Features:
        circumstances = {
            "always": True,
            "no-symptom": not seen.symptoms,
            "bare-error": seen.symptoms.keys() == {"crash"},
            "no-framework": "framework" not in seen.facts,
            "no-facts": not seen.facts,
            "no-signature": not any(hit.signature.role != "hints" for hit in (*seen.hits, *seen.reply_hits)),
        }
        features = {f"none.{name}": self._zeros() for name in circumstances}
        for name, holds in circumstances.items():
            features[f"none.{name}"][-1] = holds
        return features

    def features(self, seen: Observation, vector: Floats) -> Features:
        """`vector` is that of the whole digest."""
        loud = [hit for hit in seen.hits if hit.line.kind == "error"]
        return {
            **self._signatures("signatures", seen.hits),
            **self._signatures("errors", loud),
            **self._signatures("replies", seen.reply_hits),
            **self._symptoms(list(seen.symptoms)),
            **self.facts({name: stated.value for name, stated in seen.facts.items()}),
            **self.facts({name: stated.value for name, stated in seen.facts.items() if not stated.line}, "answers"),
            **self._similarity("whole", seen.digest),
            **self._similarity("replies", seen.replies),
            **self._neighbours(vector),
            **self._none_of_these(seen),
        }

"""How sure it is that a paste and a stored case are the same problem.

The encoder draws all reports of one symptom together, so a bare cosine is high between unrelated NaN reports and low
between two tellings of a rare problem. Two corrections undo that: vectors are whitened over the built-in examples,
and a cosine counts only by its margin over how near each side is to those examples (CSLS: Conneau et al., 2018).
"""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from triage.index.encoder import Floats, unit
from triage.index.index import Index
from triage.index.lexical import ngram_buckets
from triage.team.reading import ERROR, WHOLE, Reading

SCALES_FILE = Path(__file__).with_name("closeness.json")
# Keeps the directions in which the examples hardly vary from being blown up.
_SHRINKAGE = 0.1
# How crowded a place is: the mean cosine of these neighbours. The first may be the text itself, and are skipped.
_SKIPPED, _NEIGHBOURS = 2, 20
# A sample of this size describes the examples well enough, and bounds the time of a comparison.
_MOST_EXAMPLES = 3000
# Below this whitened cosine no margin is enough, and the rest of the work is saved.
_LEAST_COSINE = 0.2
# Two prints of one error overlap by more than this, and two errors by less; `benchmarks/team_closeness.py` shows both.
SAME_ERROR_OVERLAP = 0.5
# The most that each kind of partial likeness can give, in log-odds.
_OTHER_SYMPTOMS = -1.0  # the texts are alike, but their symptoms are not
_SAME_KNOWN_ERROR = -0.8  # only the error is the same, and a page explains it: such errors have many causes
_SAME_NEW_ERROR = 1.0  # only the error is the same, and no page explains it: likely, but not certain
# From this whitened cosine two pastes are one text retyped, however crowded the place, and the cosine is the margin.
# At 0.9, a tenth of the real threads would be "the same" as another.
_SAME_TEXT = 0.98
_SMALLEST_STORE, _LARGEST_STORE = 10, 10_000
_NUMBER = re.compile(r"\d+")


@dataclass(frozen=True)
class Scale:
    """From a margin to log-odds. In a larger store the nearest unrelated case is nearer, so the bar is higher."""

    even: float  # the margin for even odds, in a store of one case
    growth: float  # what it gains when the store grows e-fold
    width: float  # the margin that multiplies the odds by e
    floor: float = -1  # the least margin for even odds, however small the store

    def log_odds(self, margin: float, among: int) -> float:
        size = min(max(among, _SMALLEST_STORE), _LARGEST_STORE)
        even = max(self.even + self.growth * math.log(size), self.floor)
        return (margin - even) / self.width


# By bar, then by whether the languages are the same. A case must pass the bar "offer" to be shown, and the higher bar
# "overrule" to take the first place from a built-in answer.
Scales = dict[str, dict[str, Scale]]


def load_scales() -> Scales:
    stored = json.loads(SCALES_FILE.read_bytes())
    return {bar: {kind: Scale(**scale) for kind, scale in scales.items()} for bar, scales in stored.items()}


class Closeness:
    def __init__(self, index: Index, scales: Scales) -> None:
        self._idf, self._scales = index.lexical.idf, scales
        count = index.examples.ntotal
        examples = index.examples.reconstruct_batch(np.linspace(0, count - 1, min(count, _MOST_EXAMPLES), dtype=int))
        self._mean = examples.mean(axis=0)
        centred = examples - self._mean
        variances, axes = np.linalg.eigh(centred.T @ centred / len(centred))
        self._whitening = (axes / np.sqrt(variances + _SHRINKAGE * variances.mean())).astype(np.float32)
        self._examples = self._whitened(examples)

    def _whitened(self, vectors: Floats) -> Floats:
        return unit((vectors - self._mean) @ self._whitening)

    def _crowding(self, whitened: Floats) -> Floats:
        reach = _SKIPPED + _NEIGHBOURS
        nearest = np.sort(np.partition(whitened @ self._examples.T, -reach, axis=1)[:, -reach:], axis=1)
        crowding: Floats = nearest[:, :_NEIGHBOURS].mean(axis=1)
        return crowding

    def margins(self, probes: Floats, stored: Floats, same_from: float = math.inf) -> Floats:
        """A row for each probe and a column for each stored vector; -1 where they are far apart."""
        left, right = self._whitened(probes), self._whitened(stored)
        cosines = left @ right.T
        margins = np.full_like(cosines, -1)
        if (near := cosines.max(axis=0) >= _LEAST_COSINE).any():
            crowding = self._crowding(np.vstack([left, right[near]]))
            usual = (crowding[: len(left), None] + crowding[len(left) :]) / 2
            margins[:, near] = cosines[:, near] - usual
        margins = np.where(cosines >= same_from, cosines, margins)
        return np.where(cosines >= _LEAST_COSINE, margins, np.float32(-1))

    def overlap(self, first: str, second: str) -> float:
        """The TF-IDF cosine of two errors' n-grams, whatever their numbers."""
        one, other = (ngram_buckets(_NUMBER.sub("0", error)) for error in (first, second))
        shared = self._idf[np.intersect1d(one, other, assume_unique=True)]
        lengths = float(np.linalg.norm(self._idf[one]) * np.linalg.norm(self._idf[other]))
        return float(shared @ shared) / max(lengths, 1e-12)

    def _view(self, view: int, probe: Reading, stored: Sequence[Reading]) -> dict[int, float]:
        places = [place for place, reading in enumerate(stored) if view in reading.vectors]
        if not places or view not in probe.vectors:
            return {}
        vectors = np.stack([stored[at].vectors[view] for at in places])
        margins = self.margins(probe.vectors[view][None], vectors, _SAME_TEXT if view == WHOLE else math.inf)
        return {place: margin for place, margin in zip(places, margins[0].tolist(), strict=True) if margin > -1}

    def log_odds(
        self, probe: Reading, stored: Sequence[Reading], among: int, bar: str, *, is_explained: bool
    ) -> list[float]:
        """For each stored reading. `is_explained` says that a page's signature matches the probe's error."""
        wholes, errors = self._view(WHOLE, probe, stored), self._view(ERROR, probe, stored)
        odds = [-math.inf] * len(stored)
        for place in wholes.keys() | errors.keys():
            other = stored[place]
            same_error = bool(probe.error and other.error)
            if same_error and self.overlap(probe.error, other.error) < SAME_ERROR_OVERLAP:
                continue  # two logs of one project are alike whatever went wrong
            if place in wholes:
                scale = self._scales[bar]["same-language" if probe.lang == other.lang else "other-language"]
                odds[place] = scale.log_odds(wholes[place], among)
                other_symptoms = probe.symptoms and other.symptoms and not {*probe.symptoms} & {*other.symptoms}
                if other_symptoms and not same_error:
                    odds[place] = min(odds[place] + _OTHER_SYMPTOMS, _OTHER_SYMPTOMS)
            if same_error and place in errors:
                most = _SAME_KNOWN_ERROR if is_explained else _SAME_NEW_ERROR
                odds[place] = max(
                    odds[place], min(self._scales[bar]["same-language"].log_odds(errors[place], among), most)
                )
        return odds

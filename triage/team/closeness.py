"""How sure it is that a paste and a stored case are the same problem, from the cosines of their readings."""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from triage.index.index import Index
from triage.index.lexical import ngram_buckets
from triage.team.mixing import LEAST_LOG_ODDS
from triage.team.reading import ERROR, WHOLE, Reading

SCALES_FILE = Path(__file__).with_name("closeness.json")
# Two prints of one error overlap by more than this, and two errors by less; `benchmarks/team_closeness.py` shows both.
SAME_ERROR_OVERLAP = 0.5
# The most that each kind of partial likeness can give, in log-odds.
_OTHER_SYMPTOMS = -1.0  # the texts are alike, but their symptoms are not
_SAME_KNOWN_ERROR = -0.8  # only the error is the same, and a page explains it: such errors have many causes
_SAME_NEW_ERROR = 1.0  # only the error is the same, and no page explains it: likely, but not certain
# The scales are fitted on stores of tens to hundreds of cases, and are not stretched beyond these sizes.
_SMALLEST_STORE, _LARGEST_STORE = 10, 10_000
# However large the store, the same paste must still pass every bar.
_HIGHEST_BAR = 0.9
_NUMBER = re.compile(r"\d+")


@dataclass(frozen=True)
class Scale:
    """From a cosine to log-odds. In a larger store the nearest unrelated case is nearer, so the bar is higher."""

    even: float  # the cosine for even odds, in a store of one case
    growth: float  # what it gains when the store grows e-fold
    width: float  # the cosine that multiplies the odds by e
    floor: float = -1  # the least cosine for even odds, however small the store

    def log_odds(self, cosine: float, among: int) -> float:
        size = min(max(among, _SMALLEST_STORE), _LARGEST_STORE)
        even = min(max(self.even + self.growth * math.log(size), self.floor), _HIGHEST_BAR)
        return (cosine - even) / self.width


# By bar, then by whether the languages are the same. A case must pass the bar "offer" to be shown, and the higher bar
# "overrule" to take the first place from a built-in answer.
Scales = dict[str, dict[str, Scale]]


def load_scales() -> Scales:
    stored = json.loads(SCALES_FILE.read_bytes())
    return {bar: {kind: Scale(**scale) for kind, scale in scales.items()} for bar, scales in stored.items()}


class Closeness:
    def __init__(self, index: Index, scales: Scales) -> None:
        self._idf, self._scales = index.lexical.idf, scales

    def overlap(self, first: str, second: str) -> float:
        """The TF-IDF cosine of two errors' n-grams, whatever their numbers."""
        one, other = (ngram_buckets(_NUMBER.sub("0", error)) for error in (first, second))
        shared = self._idf[np.intersect1d(one, other, assume_unique=True)]
        lengths = float(np.linalg.norm(self._idf[one]) * np.linalg.norm(self._idf[other]))
        return float(shared @ shared) / max(lengths, 1e-12)

    def log_odds(
        self, probe: Reading, stored: Sequence[Reading], among: int, bar: str, *, is_explained: bool
    ) -> list[float]:
        """For each stored reading. `is_explained` says that a page's signature matches the probe's error."""
        return [self._log_odds(probe, other, among, self._scales[bar], is_explained) for other in stored]

    def _log_odds(
        self, probe: Reading, other: Reading, among: int, scales: dict[str, Scale], is_explained: bool
    ) -> float:
        odds = scales["same-language" if probe.lang == other.lang else "other-language"].log_odds(
            probe.cosine(other, WHOLE), among
        )
        if probe.error and other.error:
            by_error = scales["same-language"].log_odds(probe.cosine(other, ERROR), among)
            odds = max(odds, min(by_error, _SAME_KNOWN_ERROR if is_explained else _SAME_NEW_ERROR))
            # Two logs of one project are alike whatever went wrong.
            is_same = odds > LEAST_LOG_ODDS and self.overlap(probe.error, other.error) >= SAME_ERROR_OVERLAP
            return odds if is_same else -math.inf
        if probe.symptoms and other.symptoms and {*probe.symptoms}.isdisjoint(other.symptoms):
            return min(odds + _OTHER_SYMPTOMS, _OTHER_SYMPTOMS)
        return odds

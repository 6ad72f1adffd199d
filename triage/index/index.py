"""Everything that a diagnosis reads."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import faiss
import numpy as np
from numpy.typing import NDArray

from triage.index.encoder import Encoder, Floats
from triage.index.lexical import Lexical
from triage.knowledge.records import Knowledge
from triage.observe.matching import Matcher
from triage.observe.prefilter import Prefilter


def _search(index: Any, vector: Floats, count: int) -> tuple[Floats, NDArray[np.int64]]:
    """FAISS shares out queries, not vectors, so for one query its other threads only spin and make it wait."""
    threads = faiss.omp_get_max_threads()
    faiss.omp_set_num_threads(1)  # for the calling thread alone
    try:
        similarities, places = index.search(vector[None], count)
    finally:
        faiss.omp_set_num_threads(threads)
    return similarities[0], places[0]


@dataclass(frozen=True, eq=False)  # compared by identity, so that it can key a cache
class Index:
    version: str
    knowledge: Knowledge  # without its reserved cases, its phrasings and its cases' own words
    prefilter: Prefilter
    encoder: Encoder
    lexical: Lexical
    centres: Floats  # for each label, the mean direction of its page, phrasings and cases
    reply_centres: Floats  # the same of what askers said later
    cases: Any  # FAISS: `knowledge.cases`, in order

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.knowledge.signatures, self.prefilter)

    def nearest_cases(self, vector: Floats, count: int) -> list[tuple[int, float]]:
        """Places in `knowledge.cases` with their cosine, the nearest first."""
        similarities, places = _search(self.cases, vector, count)
        return [(int(p), float(s)) for p, s in zip(places, similarities, strict=True) if p >= 0]

"""Everything that a diagnosis reads."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from triage.index.encoder import Encoder, Floats
from triage.index.lexical import Lexical
from triage.knowledge.records import Knowledge
from triage.observe.matching import Matcher


@dataclass(frozen=True)
class Index:
    version: str
    knowledge: Knowledge  # without its reserved cases and phrasings
    required_words: list[list[list[str]]]  # for each signature
    encoder: Encoder
    lexical: Lexical
    centres: Floats  # for each label, the mean direction of its page, phrasings and cases
    examples: Any  # FAISS: every page, phrasing and case
    example_labels: NDArray[np.uint16]
    cases: Any  # FAISS: `knowledge.cases`, in order

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.knowledge.signatures, self.required_words)

    def nearest_cases(self, vector: Floats, count: int) -> list[tuple[int, float]]:
        """Places in `knowledge.cases` with their cosine, the nearest first."""
        similarities, places = self.cases.search(vector[None], count)
        return [(int(p), float(s)) for p, s in zip(places[0], similarities[0], strict=True) if p >= 0]

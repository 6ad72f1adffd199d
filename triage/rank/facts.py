"""How each value of a fact bears on each cause: as the pages say, and as the solved cases show."""

from collections.abc import Iterable
from typing import get_args

import numpy as np

from triage.index.encoder import Floats
from triage.knowledge.records import Bearing, Knowledge

# Each is surer than the last, and also counts as it: any fact; an experiment or a curve's shape; an answer in the chat.
SIGNALS = ("facts", "answers", "told")
DETAILS = (*get_args(Bearing), "solved")
# A level also counts as the weaker one, so that no fit can make the stronger evidence weigh less.
_ALSO = {"proves": "for", "rules-out": "against"}


class FactTable:
    def __init__(self, knowledge: Knowledge) -> None:
        values = [(fact.id, value) for fact in knowledge.facts.values() for value in fact.values]
        self._rows = rows = {stated: row for row, stated in enumerate(values)}
        self._table = np.zeros((len(rows), len(DETAILS), len(knowledge.labels)), np.float32)
        marks = [
            (rows[fact, value], DETAILS.index(level), place)
            for place, label in enumerate(knowledge.labels[:-1])
            for fact, bearings in knowledge.causes[label].facts.items()
            for value, bearing in bearings.items()
            for level in (bearing, _ALSO.get(bearing, bearing))
        ]
        self._table[tuple(np.array(marks, np.intp).reshape(-1, 3).T)] = 1
        size, solved = len(knowledge.labels), [case for case in knowledge.cases if case.causes]
        labels = [knowledge.label_of(case) for case in solved]
        cells = [rows[each] * size + at for case, at in zip(solved, labels, strict=True) for each in case.facts.items()]
        counts = np.bincount(np.array(cells, np.intp), minlength=len(rows) * size).reshape(-1, size)
        shares = np.bincount(np.array(labels, np.intp), minlength=size) / max(1, len(labels))
        self._totals = counts.sum(axis=1)
        self._table[:, -1] = np.log((counts + 1) / (np.outer(self._totals, shares) + 1))  # against chance, smoothed

    def evidence(self, values: Iterable[tuple[str, str]]) -> Floats:
        """For each of these values, for each of `DETAILS`, a number for every label."""
        return self._table[[self._rows[stated] for stated in values]]

    def case_counts(self, values: Iterable[tuple[str, str]]) -> Floats:
        counts: Floats = self._totals[[self._rows[stated] for stated in values]].astype(np.float32)
        return counts

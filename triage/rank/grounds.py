"""Which causes may be called `diagnosed`, given a high probability."""

import numpy as np
from numpy.typing import NDArray

from triage.knowledge.records import Knowledge
from triage.observe.observation import Observation
from triage.rank.ranker import regime


def grounded(seen: Observation, knowledge: Knowledge) -> NDArray[np.bool_]:
    """For each label. Alike wording is not safe to act on, nor is a message from a program that is not training.

    Where nothing raises an error, neither is a circumstance: out of fold, one such answer in six was wrong. An
    experiment that failed only clears other causes.
    """
    grounds = np.zeros(len(knowledge.labels), bool)
    if seen.is_foreign:
        return grounds
    is_loud = regime(seen, knowledge) == "loud"
    hits = [hit for hit in seen.hits if is_loud or hit.signature.role != "hints"]
    grounds[[knowledge.position[hit.signature.owner] for hit in (*hits, *seen.reply_hits)]] = True
    for name, stated in seen.facts.items():
        is_told = (not stated.line or knowledge.facts[name].experiment) and stated.value != "no-help"
        enough = ("proves", "for") if is_told else ("proves",)
        for place, label in enumerate(knowledge.labels[:-1]):
            if knowledge.causes[label].facts.get(name, {}).get(stated.value) in enough:
                grounds[place] = True
    return grounds

"""Features for the reports retold from threads, each from an encoder and an index that never saw its repository."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from triage.index.build import build_index
from triage.index.encoder import Encoder
from triage.index.index import Index
from triage.knowledge.records import NO_CAUSE, Case, Knowledge, Report
from triage.knowledge.threads import RESERVE_ONE_IN, repository_hash
from triage.observe.chat import observe
from triage.observe.turns import Turn
from triage.paste import read_paste
from triage.rank.features import Featurer
from triage.rank.grounds import grounded
from triage.rank.ranker import named, regime
from triage.train.weights import Row

FOLDS = 5
# A case is seen again with its asker's follow-up and answers; those rows share its text, so they count for less.
_CHAT_WEIGHT = 0.5
# The variants' replies are more telling than real ones, so only a sample of them is fitted on.
_ONE_VARIANT_IN = 10


def fold_of(address: str) -> int:
    return repository_hash(address) // RESERVE_ONE_IN % FOLDS


def case_rows(cases: Sequence[Report], index: Index) -> Iterator[tuple[Report, str, Row]]:
    """Each case as a "paste", after its "followup" and after its "answers"."""
    knowledge, featurer = index.knowledge, Featurer(index)
    for case in cases:
        paste = read_paste(case.text)
        right = np.zeros(len(knowledge.labels), bool)
        right[[knowledge.position[cause] for cause in case.causes or [NO_CAUSE]]] = True
        first = observe(paste, (), index.matcher, knowledge)[0]
        known = case.facts if isinstance(case, Case) else {}
        chats = {
            "followup": [Turn(text=case.followup)] if case.followup else [],
            "answers": [Turn(fact, value) for fact, value in known.items() if fact not in first.facts],
        }
        states = {stage: observe(paste, turns, index.matcher, knowledge)[-1] for stage, turns in chats.items() if turns}
        # A variant is easier than the report that it is modelled on. Only its reply is needed, as threads have few.
        is_real = isinstance(case, Case) or case.is_retold
        for stage, seen in ({"paste": first, **states} if is_real else states).items():
            features = featurer.features(seen, index.encoder.encode([seen.digest])[0])
            marks = right, named(seen, features), grounded(seen, knowledge)
            yield case, stage, Row(features, regime(seen, knowledge), *marks, 1 if stage == "paste" else _CHAT_WEIGHT)


def out_of_fold_rows(knowledge: Knowledge, train: Callable[[Knowledge], Encoder]) -> Iterator[tuple[Report, str, Row]]:
    variants = [phrasing for phrasing in knowledge.phrasings if phrasing.source and not phrasing.is_retold]
    retold = [phrasing for phrasing in knowledge.phrasings if phrasing.is_retold]
    reports: list[Report] = [*knowledge.cases, *retold, *variants[::_ONE_VARIANT_IN]]
    for fold in range(FOLDS):
        held_out = [case for case in reports if fold_of(case.source) == fold]
        others = knowledge.without({each.source for each in (*held_out, *variants) if fold_of(each.source) == fold})
        yield from case_rows(held_out, build_index(others, train(others), f"fold-{fold}"))

"""The stored cases that a paste resembles, at each point of its chat."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from triage.index.index import Index
from triage.observe.observation import Observation
from triage.team.closeness import Closeness, load_scales
from triage.team.library import open_store
from triage.team.mixing import LEAST_LOG_ODDS, Match
from triage.team.reading import Reader, Reading


@lru_cache(maxsize=2)
def _closeness(index: Index) -> Closeness:
    return Closeness(index, load_scales())


def is_explained(seen: Observation) -> bool:
    return any(hit.line.kind == "error" and hit.signature.role != "hints" for hit in (*seen.hits, *seen.reply_hits))


def recall(index: Index, states: Sequence[Observation], lang: str) -> tuple[list[dict[str, Match]], bool]:
    """For each state, each cause's closest case; and whether every case could be searched."""
    reader, store = Reader(index), open_store()
    # Replies may bring the telling output, or only dilute the paste, so it is tried with and without them.
    variants = [[replace(seen, replies=""), seen] if seen.replies else [seen] for seen in states]
    probes: dict[tuple[str, bool], Reading] = {}
    for seen in (seen for each in variants for seen in each):
        if (seen.digest, bool(seen.error)) not in probes:
            probes[seen.digest, bool(seen.error)] = reader.of(seen, lang)
    near = store.database.promptly(lambda: store.search.neighbours(list(probes.values()), states[-1].ruled_out))
    stored, recalled = [reading for _, reading in near.found], []
    for each in variants:
        closest: dict[str, Match] = {}
        for seen in each if stored else ():
            probe = probes[seen.digest, bool(seen.error)]
            weigh = partial(_closeness(index).log_odds, probe, stored, near.among, is_explained=is_explained(seen))
            if max(odds := weigh("offer")) <= LEAST_LOG_ODDS:
                continue
            for (case, _), log_odds, firm in zip(near.found, odds, weigh("overrule"), strict=True):
                if log_odds > (closest[case.cause].log_odds if case.cause in closest else LEAST_LOG_ODDS):
                    closest[case.cause] = Match(case, log_odds, min(firm, log_odds))
        recalled.append(closest)
    return recalled, near.is_complete

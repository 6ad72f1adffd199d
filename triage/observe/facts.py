"""Facts from a person's words, a config dump or a traceback's paths."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from triage.knowledge.patterns import find
from triage.knowledge.records import UNKNOWN, Fact, Knowledge
from triage.observe.matching import Hit, Scan
from triage.paste import Line

OUTCOMES = ("no-help", "cures", "delays")
# In bytes: about a sentence and a half in either language.
_OUTCOME_REACH = 150
_NEGATION_REACH = 24
_CLAUSE_END = re.compile(r"[,;!?]|\.\s|。|\bbut\b|\bwhile\b|但|而".encode())
_SENTENCE_END = re.compile(r"[;!?]|\.\s|。".encode())


@dataclass(frozen=True)
class Stated:
    value: str
    line: Line | None = None  # None for an option that the user chose


def is_negated(hit: Hit, scan: Scan, knowledge: Knowledge) -> bool:
    if hit.line.kind != "prose":
        return False
    before = scan.text[max(0, hit.start - _NEGATION_REACH) : hit.start].decode(errors="ignore").encode()
    return any(any(find(negation, before)) for negation in knowledge.negations)


def _outcome(attempt: Hit, scan: Scan) -> str | None:
    """The nearest outcome: in the attempt's own clause, else later in its sentence, else at the start of the next."""

    def gap(hit: Hit) -> bytes:
        return scan.text[attempt.end : hit.start] if hit.start >= attempt.start else scan.text[hit.end : attempt.start]

    def near(*kinds: str) -> list[Hit]:
        return [hit for hit in scan.wording(*kinds) if len(gap(hit)) < _OUTCOME_REACH]

    if any(not _CLAUSE_END.search(gap(hit)) for hit in near("hypothetical")):
        return None
    outcomes = near(*OUTCOMES)
    # "didn't work" holds "work".
    outcomes = [hit for hit in outcomes if not any(o.start < hit.start < o.end for o in outcomes)]
    after = [hit for hit in outcomes if hit.start >= attempt.start]
    before = [hit for hit in reversed(outcomes) if hit.start < attempt.start]
    same_clause = [hit for hit in (*after, *before) if not _CLAUSE_END.search(gap(hit))]
    same_sentence = [hit for hit in after if not _SENTENCE_END.search(gap(hit))]
    if any(hit.signature.owner == "delays" for hit in same_sentence):
        return "delays"
    if found := same_clause or same_sentence:
        return min(found[:2], key=lambda hit: len(gap(hit))).signature.owner
    if any(not _SENTENCE_END.search(gap(hit)) for hit in near("tried")):
        return after[0].signature.owner if after and len(gap(after[0])) < _OUTCOME_REACH // 3 else "no-help"
    return None


def read_facts(scan: Scan, knowledge: Knowledge) -> dict[str, Stated]:
    facts: dict[str, Stated] = {}
    cures: list[Hit] = []
    for attempt in scan.with_role("tries"):
        fact = knowledge.facts[attempt.signature.owner]
        if attempt.line.kind == "prose" and (outcome := _outcome(attempt, scan)):
            facts[fact.id] = Stated(outcome if outcome in fact.values else "no-help", attempt.line)
            cures += [attempt] * (outcome == "cures")
    ranked: dict[str, list[tuple[bool, int, str, Line]]] = {}
    for hit in scan.with_role("states"):
        # "works in bf16" does not say that the failing run is in bf16.
        if any(map(hit.overlaps, cures)) or is_negated(hit, scan, knowledge):
            continue
        name, _, value = hit.signature.owner.partition("=")
        if knowledge.facts[name].experiment and hit.line.kind != "prose":
            continue
        order = list(knowledge.facts[name].values).index(value)
        # Paths in a traceback outrank what the person believes they are running.
        ranked.setdefault(name, []).append((hit.line.kind != "frame", order, value, hit.line))
    for name, candidates in ranked.items():
        _, _, value, line = min(candidates, key=lambda candidate: candidate[:2])
        facts.setdefault(name, Stated(value, line))
    return facts


def read_reply(fact: Fact, reply: str, scan: Scan) -> str | None:
    """The value that a short free reply gives to the open question."""
    words = reply.strip(" .!。！\n").casefold()
    for value, labels in fact.values.items():
        if words in (value, *(label.casefold() for label in labels.values())):
            return value
    meanings: Mapping[str, str | None] = {"unknown": UNKNOWN, "yes": fact.yes, "no": fact.no}
    if fact.experiment and not scan.wording("unknown") and (outcomes := scan.wording(*OUTCOMES)):
        return outcomes[0].signature.owner if outcomes[0].signature.owner in fact.values else "no-help"
    return next((value for kind, value in meanings.items() if scan.wording(kind)), None)

"""Facts from a person's words, a config dump or a traceback's paths."""

import re
from dataclasses import dataclass
from string import digits

from triage.knowledge.patterns import find
from triage.knowledge.records import Knowledge
from triage.observe.matching import Hit, Scan
from triage.paste import Line

OUTCOMES = ("no-help", "cures", "delays")
# In bytes: about a sentence and a half in either language.
_OUTCOME_REACH = 150
# A few words: a setting is often mentioned in passing, with no experiment behind it.
_SETTING_REACH = 45
_SUBJECT_REACH = 12  # room for a verb between a failure and the word that ends it
_NEGATION_REACH = 24
_PAUSE = re.compile(r"[,;.]|。|\band\b".encode())
_CLAUSE_END = re.compile(r"[,;!?]|\.\s|。|\bbut\b|\bwhile\b|但|而".encode())
_SENTENCE_END = re.compile(r"[;!?]|\.\s|。".encode())


@dataclass(frozen=True)
class Stated:
    value: str
    line: Line | None = None  # None for an option that the user chose


def _marked(hit: Hit, mark: str) -> bool:
    return any(group.rstrip(digits) == mark for group in hit.captured)


def is_negated(hit: Hit, scan: Scan, knowledge: Knowledge) -> bool:
    """Whether the text around a cue takes it back. The head of `symptoms.yaml` explains `unless` and `bare`."""
    if _marked(hit, "unless"):
        return True
    if _marked(hit, "bare"):
        explained = any(
            other is not hit and other.overlaps(hit) and not _marked(other, "unless")
            for other in scan.with_role("shows")
        )
        if explained or hit.line.kind != "prose" or not scan.wording("training"):
            return True
    if hit.line.kind != "prose":
        return False
    before = scan.text[max(0, hit.start - _NEGATION_REACH) : hit.start].decode(errors="ignore").encode()
    return any(any(find(negation, before)) for negation in knowledge.negations)


def _gap(one: Hit, other: Hit, scan: Scan) -> bytes:
    return scan.text[min(one.end, other.end) : max(one.start, other.start)]


def read_outcomes(scan: Scan) -> list[Hit]:
    masks = scan.wording("no-outcome")
    found = [hit for hit in scan.wording(*OUTCOMES) if not any(map(hit.overlaps, masks))]
    # "didn't work" holds "work".
    return [hit for hit in found if not any(other.start < hit.start < other.end for other in found)]


def _earns(attempt: Hit, cure: Hit, scan: Scan) -> bool:
    """Whether a cure is this attempt's doing. A false cure misleads more than a missed one."""
    if _marked(attempt, "vague"):
        return False
    distance = len(_gap(attempt, cure, scan))
    for hit in scan.wording("failure", "change"):
        if hit.overlaps(attempt) or hit.overlaps(cure):
            continue
        between = min(attempt.start, cure.start) < hit.start < max(attempt.start, cure.start)
        own_clause = not _CLAUSE_END.search(_gap(attempt, hit, scan))
        if hit.signature.owner == "change":
            if between and (not own_clause or (_marked(attempt, "setting") and hit.start > attempt.start)):
                return False
        elif between:
            # "the NaN is gone" names the failure right before its cure.
            gap = _gap(hit, cure, scan)
            if hit.start > cure.start or len(gap) > _SUBJECT_REACH or _PAUSE.search(gap):
                return False
        elif own_clause and _marked(attempt, "setting") and len(_gap(attempt, hit, scan)) < distance:
            return False
    return True


def _outcome(attempt: Hit, outcomes: list[Hit], scan: Scan) -> str | None:
    """The nearest outcome: in the attempt's own clause, else later in its sentence, else at the start of the next."""
    is_setting = _marked(attempt, "setting")

    def distance(hit: Hit) -> int:
        return len(_gap(attempt, hit, scan))

    def within(end: re.Pattern[bytes], hits: list[Hit]) -> list[Hit]:
        reach = _SETTING_REACH if is_setting else _OUTCOME_REACH
        return [hit for hit in hits if distance(hit) < reach and not end.search(_gap(attempt, hit, scan))]

    if within(_CLAUSE_END, [hit for hit in scan.wording("hypothetical") if hit.start < attempt.end]):
        return None
    outside = [hit for hit in outcomes if hit.start < attempt.start or hit.end >= attempt.end]
    after = [hit for hit in outside if hit.start >= attempt.start]
    # "still NaN, switching to bf16 fixed it": what follows an attempt outranks what leads up to it.
    found = within(_CLAUSE_END, after) or sorted(within(_CLAUSE_END, outside), key=distance)
    tried = within(_CLAUSE_END if is_setting else _SENTENCE_END, scan.wording("tried"))
    if not is_setting:
        if any(hit.signature.owner == "delays" for hit in within(_SENTENCE_END, after)):
            return "delays"
        found = found or within(_SENTENCE_END, after)
    if tried and not found:
        found = [hit for hit in after if distance(hit) < _SETTING_REACH]
    if not found:
        return "no-help" if tried else None
    outcome = found[0].signature.owner
    return outcome if outcome != "cures" or _earns(attempt, found[0], scan) else None


def read_facts(scan: Scan, knowledge: Knowledge) -> dict[str, Stated]:
    facts: dict[str, Stated] = {}
    cures: list[Hit] = []
    outcomes = read_outcomes(scan)
    for attempt in scan.with_role("tries"):
        fact = knowledge.facts[attempt.signature.owner]
        if attempt.line.kind != "prose" or _marked(attempt, "unless"):
            continue
        if outcome := _outcome(attempt, outcomes, scan):
            # "4.38 still fails, 4.37 works": one attempt that cures is enough.
            if fact.id not in facts or facts[fact.id].value == "no-help":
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

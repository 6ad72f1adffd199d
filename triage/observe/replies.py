"""What a typed reply says to the open question, and whether it says anything else."""

from collections.abc import Collection, Mapping

from triage.knowledge.records import UNKNOWN, Fact
from triage.observe.facts import OUTCOMES, read_outcomes
from triage.observe.matching import Scan

# A reply this short that answers the open question says nothing else.
_BARE_REPLY = 12
# In bytes of letters and digits beside the answer's own words: room for "about that" or "完全", not for a clause.
_MOST_PADDING = 12


def named_option(fact: Fact, reply: str) -> str | None:
    """The value whose id or label is the whole reply."""
    words = reply.strip(" .!。！\n").casefold()
    for value, labels in fact.values.items():
        if words in (value, *(label.casefold() for label in labels.values())):
            return value
    return None


def read_reply(fact: Fact, scan: Scan) -> str | None:
    """The value that a yes, a no, a "not sure" or an experiment's outcome gives."""
    meanings: Mapping[str, str | None] = {"unknown": UNKNOWN, "yes": fact.yes, "no": fact.no}
    if fact.experiment and not scan.wording("unknown") and (outcomes := read_outcomes(scan)):
        return outcomes[0].signature.owner if outcomes[0].signature.owner in fact.values else "no-help"
    return next((value for kind, value in meanings.items() if scan.wording(kind)), None)


def is_bare(reply: str, scan: Scan, known_symptoms: Collection[str]) -> bool:
    """Whether a reply that answers has no room for more, and no cue of a cause, a fact or a new symptom."""
    if len(reply) <= _BARE_REPLY:
        return True
    repeated = [hit for hit in scan.with_role("shows") if hit.signature.owner in known_symptoms]
    if any(hit.signature.role != "wording" and hit not in repeated for hit in scan.hits):
        return False
    rest = bytearray(scan.text)
    for hit in scan.wording("unknown", "yes", "no", "tried", *OUTCOMES):
        rest[hit.start : hit.end] = b" " * (hit.end - hit.start)
    return len("".join(filter(str.isalnum, rest.decode(errors="ignore"))).encode()) <= _MOST_PADDING

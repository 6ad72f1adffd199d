"""The chat so far, checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from triage.errors import TriageError
from triage.knowledge.records import TEAM_PREFIX, UNKNOWN, Knowledge

MOST_TURNS = 100
_FORMS = ({"asked", "value"}, {"asked", "text"}, {"text"}, {"rule_out"})


@dataclass(frozen=True)
class Turn:
    asked: str | None = None
    value: str | None = None
    text: str | None = None
    rule_out: str | None = None


def _turn(number: int, given: object, knowledge: Knowledge) -> Turn:
    fields = {key: value for key, value in given.items() if value is not None} if isinstance(given, Mapping) else {}
    if set(fields) not in _FORMS or not all(isinstance(value, str) for value in fields.values()):
        raise TriageError("bad-turn", number=number)
    turn = Turn(**fields)
    if turn.asked is not None:
        if turn.asked not in knowledge.facts:
            raise TriageError("unknown-fact", fact=repr(turn.asked[:60]), known=", ".join(sorted(knowledge.facts)))
        values = [*knowledge.facts[turn.asked].values, UNKNOWN]
        if turn.value is not None and turn.value not in values:
            raise TriageError("unknown-value", fact=turn.asked, value=repr(turn.value[:60]), known=", ".join(values))
    # A team's own cause may live in its store, which the knowledge base does not see.
    if turn.rule_out is not None and not (turn.rule_out in knowledge.causes or turn.rule_out.startswith(TEAM_PREFIX)):
        raise TriageError("unknown-cause", cause=repr(turn.rule_out[:60]))
    return turn


def checked_turns(turns: Sequence[Mapping[str, str]], knowledge: Knowledge) -> tuple[Turn, ...]:
    if not isinstance(turns, list | tuple) or len(turns) > MOST_TURNS:
        raise TriageError("bad-turns", most=MOST_TURNS)
    return tuple(_turn(number, given, knowledge) for number, given in enumerate(turns, 1))

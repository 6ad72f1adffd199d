"""How each turn of a chat changes what is known."""

from collections.abc import Sequence
from dataclasses import replace

from triage.errors import TriageError
from triage.knowledge.records import UNKNOWN, Knowledge
from triage.observe.facts import Stated
from triage.observe.matching import Matcher
from triage.observe.observation import Observation, observe_paste
from triage.observe.replies import is_bare, named_option, read_reply
from triage.observe.turns import Turn
from triage.paste import Paste, read_paste


def _after_text(seen: Observation, turn: Turn, source: str, matcher: Matcher, knowledge: Knowledge) -> Observation:
    text = turn.text or ""
    try:
        paste = read_paste(text, source=source)
    except TriageError as error:
        if error.code == "empty":
            return seen
        raise
    if paste.line_count == 1 and not paste.errors and not paste.curves:  # one typed line is the person speaking
        paste = replace(paste, lines=tuple(replace(line, kind="prose") for line in paste.lines))
    scan = matcher.scan(paste.lines)
    more = observe_paste(paste, scan, knowledge)
    facts = dict(more.facts)
    if turn.asked and turn.asked not in facts and (value := read_reply(knowledge.facts[turn.asked], scan)):
        facts[turn.asked] = Stated(value)
        if is_bare(text, scan, seen.symptoms):
            return replace(seen, facts={**seen.facts, turn.asked: Stated(value)})
    for name, earlier in seen.facts.items():
        if earlier.line and earlier.line.kind == "frame" and name != turn.asked:
            facts.pop(name, None)
    # A reply's prose names symptoms that went away ("no NaN on CPU"), so it adds one only to a paste that had none.
    shown = {name: sign for name, sign in more.symptoms.items() if sign.shape or more.error or not seen.symptoms}
    complains = more.symptoms or more.error or scan.wording("complaint")
    return replace(
        seen,
        symptoms={**shown, **seen.symptoms},
        facts={**seen.facts, **facts},
        error=seen.error or more.error,
        fallout=seen.fallout + more.fallout,
        curves=seen.curves + more.curves,
        good_shape=None if complains else seen.good_shape,
        topics=seen.topics | more.topics,
        reply_hits=seen.reply_hits + more.hits,
        replies=f"{seen.replies} {more.digest}".strip(),
    )


def _after_turn(seen: Observation, turn: Turn, number: int, matcher: Matcher, knowledge: Knowledge) -> Observation:
    if turn.rule_out:
        return replace(seen, ruled_out=seen.ruled_out | {turn.rule_out})
    if turn.asked and (value := turn.value or named_option(knowledge.facts[turn.asked], turn.text or "")):
        seen = replace(seen, facts={**seen.facts, turn.asked: Stated(value)})
    else:
        seen = _after_text(seen, turn, f"turn {number}", matcher, knowledge)
    known = {name: stated for name, stated in seen.facts.items() if stated.value != UNKNOWN}
    return replace(seen, facts=known, asked=seen.asked | {turn.asked} if turn.asked else seen.asked)


def observe(paste: Paste, turns: Sequence[Turn], matcher: Matcher, knowledge: Knowledge) -> list[Observation]:
    """What is known from the paste alone, then after each turn."""
    states = [observe_paste(paste, matcher.scan(paste.lines), knowledge)]
    for number, turn in enumerate(turns, 1):
        before, seen = states[-1], _after_turn(states[-1], turn, number, matcher, knowledge)
        told = {name for name, stated in seen.facts.items() if stated != before.facts.get(name)}
        states.append(replace(seen, told=seen.told | told))
    return states

"""Everything that the ranking may know about a paste and its chat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from triage.errors import TriageError
from triage.knowledge.records import UNKNOWN, Knowledge
from triage.observe.digest import digest
from triage.observe.facts import Stated, is_negated, read_facts, read_reply
from triage.observe.fallout import split_errors
from triage.observe.matching import Hit, Matcher, Scan
from triage.observe.turns import Turn
from triage.paste import Curve, Error, Line, Paste, Shape, read_paste

_GOOD_SHAPES = {"improving", "steady"}
_HARMLESS_SHAPES = {*_GOOD_SHAPES, "spike-recovered"}
# A reply this short that answers the open question says nothing else.
_BARE_REPLY = 12


@dataclass(frozen=True)
class Sign:
    """What shows a symptom."""

    lines: tuple[Line, ...]
    shape: Shape | None = None


@dataclass(frozen=True)
class Observation:
    symptoms: dict[str, Sign]
    facts: dict[str, Stated]
    hits: tuple[Hit, ...]  # of causes' signatures, in the paste
    error: Error | None
    fallout: tuple[Line, ...]
    curves: tuple[Curve, ...]
    good_shape: Shape | None  # set when the run looks healthy and nobody says otherwise
    prose: str
    machine: str
    reply_hits: tuple[Hit, ...] = ()
    replies: str = ""
    asked: frozenset[str] = frozenset()
    ruled_out: frozenset[str] = frozenset()

    @property
    def digest(self) -> str:
        return " ".join(filter(None, [self.prose, self.machine, self.replies]))


def _symptoms(paste: Paste, scan: Scan, knowledge: Knowledge, curve_is_good: bool) -> dict[str, Sign]:
    noise = {hit.line for hit in scan.with_role("noise")}
    # Beside a good curve, a stray "nan" or "error" in the log's chatter is no symptom.
    trusted = {"prose", "error"} if curve_is_good else {"prose", "error", "warning", "output", "code", "metric"}
    cues = [hit for hit in scan.with_role("shows") if hit.line.kind in trusted and hit.line not in noise]
    signs = {}
    for symptom in knowledge.symptoms.values():
        shape = next((shape for shape in paste.shapes if shape.id in symptom.shapes), None)
        hits = [hit for hit in cues if hit.signature.owner == symptom.id and not is_negated(hit, scan, knowledge)]
        if shape:
            signs[symptom.id] = Sign(shape.evidence, shape)
        elif hits:
            signs[symptom.id] = Sign((min(hits, key=lambda hit: hit.line.kind != "error").line,))
    return signs


def _without_inventory(scan: Scan) -> tuple[Scan, set[Line]]:
    """A list of what is installed answers questions about the machine, but does not say what the run used."""
    rows = {hit.line for hit in scan.wording("inventory") if hit.end - hit.start >= len(hit.line.text) // 2}

    def misleads(hit: Hit) -> bool:
        return hit.signature.role in ("hints", "shows") or hit.signature.owner.startswith(("framework=", "task="))

    return replace(scan, hits=tuple(hit for hit in scan.hits if not (hit.line in rows and misleads(hit)))), rows


def _observe_paste(paste: Paste, scan: Scan, knowledge: Knowledge) -> Observation:
    scan, inventory = _without_inventory(scan)
    shapes = {shape.id for shape in paste.shapes}
    curve_is_good = bool(shapes & _GOOD_SHAPES) and shapes <= _HARMLESS_SHAPES
    symptoms = _symptoms(paste, scan, knowledge, curve_is_good)
    error, fallout = split_errors(paste, scan, symptoms)
    symptoms = {name: sign for name, sign in symptoms.items() if sign.shape or not set(sign.lines) <= set(fallout)}
    if any(not knowledge.symptoms[name].silent for name in symptoms.keys() - {"crash"}):
        symptoms.pop("crash", None)  # a more telling symptom covers it
    elif error and not any(error.line in sign.lines for name, sign in symptoms.items() if name != "crash"):
        symptoms["crash"] = Sign((error.line,))
    elif symptoms.keys() - {"crash"}:
        symptoms.pop("crash", None)
    facts = read_facts(scan, knowledge)
    for name, sign in symptoms.items():
        if sign.shape:
            for fact, value in knowledge.symptoms[name].shapes[sign.shape.id].items():
                facts[fact] = Stated(value, next(reversed(sign.lines), None))
    left_out = {hit.line for hit in scan.with_role("noise") if hit.line.kind != "prose"} | set(fallout)
    hits = [
        hit
        for hit in scan.with_role("names", "suggests", "hints")
        if hit.line not in left_out and not is_negated(hit, scan, knowledge)
    ]
    complains = any(hit.line.kind == "prose" for hit in scan.wording("complaint"))
    healthy = curve_is_good and not (symptoms or error or complains)
    good_shape = next(shape for shape in paste.shapes if shape.id in _GOOD_SHAPES) if healthy else None
    return Observation(symptoms, facts, tuple(hits), error, fallout, paste.curves, good_shape, *digest(paste, left_out | inventory))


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
    more = _observe_paste(paste, scan, knowledge)
    facts = dict(more.facts)
    if turn.asked and turn.asked not in facts and (value := read_reply(knowledge.facts[turn.asked], text, scan)):
        facts[turn.asked] = Stated(value)
        if len(text) <= _BARE_REPLY:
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
        reply_hits=seen.reply_hits + more.hits,
        replies=f"{seen.replies} {more.digest}".strip(),
    )


def after_turn(seen: Observation, turn: Turn, number: int, matcher: Matcher, knowledge: Knowledge) -> Observation:
    if turn.rule_out:
        return replace(seen, ruled_out=seen.ruled_out | {turn.rule_out})
    if turn.asked and turn.value:
        seen = replace(seen, facts={**seen.facts, turn.asked: Stated(turn.value)})
    else:
        seen = _after_text(seen, turn, f"turn {number}", matcher, knowledge)
    known = {name: stated for name, stated in seen.facts.items() if stated.value != UNKNOWN}
    return replace(seen, facts=known, asked=seen.asked | {turn.asked} if turn.asked else seen.asked)


def observe(paste: Paste, turns: Sequence[Turn], matcher: Matcher, knowledge: Knowledge) -> list[Observation]:
    """What is known from the paste alone, then after each turn."""
    states = [_observe_paste(paste, matcher.scan(paste.lines), knowledge)]
    for number, turn in enumerate(turns, 1):
        states.append(after_turn(states[-1], turn, number, matcher, knowledge))
    return states

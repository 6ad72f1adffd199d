"""Everything that the ranking may know about a paste."""

from dataclasses import dataclass, replace

from triage.knowledge.records import Knowledge
from triage.observe.digest import digest
from triage.observe.facts import Stated, is_negated, read_facts
from triage.observe.fallout import split_errors
from triage.observe.matching import Hit, Scan
from triage.paste import Curve, Error, Line, Paste, Shape

_GOOD_SHAPES = {"improving", "steady"}
_HARMLESS_SHAPES = {*_GOOD_SHAPES, "spike-recovered"}
# Kinds of `kb/wording.yaml` that tell whether the paste is ours to answer.
TOPICS = ("on-topic", "other-subject")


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
    topics: frozenset[str]
    reply_hits: tuple[Hit, ...] = ()
    replies: str = ""
    asked: frozenset[str] = frozenset()
    told: frozenset[str] = frozenset()  # the facts that a turn of the chat gave
    ruled_out: frozenset[str] = frozenset()

    @property
    def is_foreign(self) -> bool:
        """The paste is about another subject, and says nothing of training."""
        return self.topics == {"other-subject"}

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


def _with_crash(symptoms: dict[str, Sign], error: Error | None, knowledge: Knowledge) -> dict[str, Sign]:
    """`crash` is the symptom of an error that shows no more telling one."""
    telling = {name: sign for name, sign in symptoms.items() if name != "crash"}
    if error and all(knowledge.symptoms[name].silent and error.line not in telling[name].lines for name in telling):
        return telling | {"crash": Sign((error.line,))}
    return telling or symptoms


def _curve_facts(symptoms: dict[str, Sign], knowledge: Knowledge) -> dict[str, Stated]:
    facts: dict[str, Stated] = {}
    for name, sign in reversed(symptoms.items()):  # the first symptom has the last word
        if shape := sign.shape:
            implied = knowledge.symptoms[name].shapes[shape.id] | ({"onset": shape.onset} if shape.onset else {})
            facts |= {fact: Stated(value, next(reversed(sign.lines), None)) for fact, value in implied.items()}
    return facts


def _without_inventory(scan: Scan) -> tuple[Scan, set[Line]]:
    """A list of what is installed answers questions about the machine, but does not say what the run used."""
    rows = {hit.line for hit in scan.wording("inventory") if hit.end - hit.start >= len(hit.line.text) // 2}

    def misleads(hit: Hit) -> bool:
        return hit.signature.role in ("hints", "shows") or hit.signature.owner.startswith(("framework=", "task="))

    return replace(scan, hits=tuple(hit for hit in scan.hits if not (hit.line in rows and misleads(hit)))), rows


def observe_paste(paste: Paste, scan: Scan, knowledge: Knowledge) -> Observation:
    scan, inventory = _without_inventory(scan)
    shapes = {shape.id for shape in paste.shapes}
    curve_is_good = bool(shapes & _GOOD_SHAPES) and shapes <= _HARMLESS_SHAPES
    symptoms = _symptoms(paste, scan, knowledge, curve_is_good)
    error, fallout = split_errors(paste, scan, symptoms)
    symptoms = {name: sign for name, sign in symptoms.items() if sign.shape or not set(sign.lines) <= set(fallout)}
    symptoms = _with_crash(symptoms, error, knowledge)
    facts = read_facts(scan, knowledge) | _curve_facts(symptoms, knowledge)
    left_out = {hit.line for hit in scan.with_role("noise") if hit.line.kind != "prose"} | set(fallout)
    if curve_is_good and error:  # a run that learned well until it crashed: its curve says nothing of the crash
        paste = replace(paste, lines=tuple(line for line in paste.lines if line.kind != "metric"), shapes=())
    hits = [
        hit
        for hit in scan.with_role("names", "suggests", "hints")
        if hit.line not in left_out and not is_negated(hit, scan, knowledge)
    ]
    complains = any(hit.line.kind == "prose" for hit in scan.wording("complaint"))
    healthy = curve_is_good and not (symptoms or error or complains)
    good_shape = next(shape for shape in paste.shapes if shape.id in _GOOD_SHAPES) if healthy else None
    prose, machine = digest(paste, left_out | inventory)
    topics = frozenset(hit.signature.owner for hit in scan.wording(*TOPICS))
    return Observation(symptoms, facts, tuple(hits), error, fallout, paste.curves, good_shape, prose, machine, topics)

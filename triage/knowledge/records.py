"""The knowledge base as plain records. Named tuples, since a diagnosis makes thousands as it starts."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

Bilingual = dict[str, str]
Role = Literal["names", "suggests", "hints", "shows", "fallout", "noise", "states", "tries", "wording"]
Frequency = Literal["common", "sometimes", "rare"]
Bearing = Literal["proves", "for", "against", "rules-out"]

NO_CAUSE = "none"
UNKNOWN = "unknown"
TEAM_PREFIX = "team."


class Signature(NamedTuple):
    """A pattern and what it is evidence of: a cause, a symptom, `fact=value`, an experiment or a turn of phrase."""

    role: Role
    owner: str
    pattern: str
    when: str = ""
    learned_from: tuple[str, ...] = ()  # the threads that taught it


class Fix(NamedTuple):
    text: str
    tags: tuple[str, ...] = ()


class Page(NamedTuple):
    title: str
    why: str
    check: str
    fixes: tuple[Fix, ...]


class Cause(NamedTuple):
    id: str
    family: str
    parent: str | None
    symptoms: dict[str, Frequency]
    facts: dict[str, dict[str, Bearing]]
    pages: Mapping[str, Page]
    references: tuple[str, ...] = ()
    reproduced: str | None = None  # the framework and version on which the lab ran the fix


class Symptom(NamedTuple):
    id: str
    summary: Bilingual
    shapes: dict[str, dict[str, str]]  # curve shapes that show it, each with the facts that it implies
    silent: bool  # raises no error of its own
    explains: list[str]  # symptoms that follow from this one, and so say nothing more of the cause


class Fact(NamedTuple):
    id: str
    name: Bilingual
    question: Bilingual
    how: Bilingual | None
    values: dict[str, Bilingual]  # when cues of several match, the first wins
    options: tuple[str, ...]  # the same values, in the order that a question offers them
    yes: str | None  # what a bare yes or no means
    no: str | None
    experiment: bool
    about: tuple[str, ...]  # symptoms for which the question makes sense; empty for all


class Case(NamedTuple):
    """A real thread."""

    source: str
    lang: str
    text: str
    causes: tuple[str, ...]
    title: Bilingual | None
    fix: Bilingual | None
    framework: str | None
    symptom: str | None
    facts: dict[str, str]
    followup: str = ""


class Phrasing(NamedTuple):
    """A model-written report: invented, modelled on a thread, or retold from one that established no cause."""

    causes: tuple[str, ...]  # the likeliest first; empty when no page answers it
    text: str
    source: str = ""  # the thread, if any
    followup: str = ""
    is_retold: bool = False


Report = Case | Phrasing


@dataclass(frozen=True)
class Knowledge:
    causes: dict[str, Cause]
    symptoms: dict[str, Symptom]
    facts: dict[str, Fact]
    signatures: tuple[Signature, ...]
    cases: tuple[Case, ...]
    reserved: tuple[Case, ...] = ()
    phrasings: tuple[Phrasing, ...] = ()

    def broad(self, cause_id: str) -> str:
        """The id that a cause is ranked and scored under."""
        return self.causes[cause_id].parent or cause_id

    def label_of(self, report: Report) -> int:
        return self.position[report.causes[0] if report.causes else NO_CAUSE]

    def without(self, sources: Set[str]) -> "Knowledge":
        """As it would be had these threads never been read."""
        cases = tuple(case for case in self.cases if case.source not in sources)
        signatures = tuple(s for s in self.signatures if sources.isdisjoint(s.learned_from))
        phrasings = tuple(phrasing for phrasing in self.phrasings if phrasing.source not in sources)
        return replace(self, cases=cases, signatures=signatures, phrasings=phrasings)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """The outcomes of the ranking: each broad cause, then "none of these"."""
        return (*(cause.id for cause in self.causes.values() if not cause.parent), NO_CAUSE)

    @cached_property
    def position(self) -> dict[str, int]:
        """For every cause, narrow ones too, its place in `labels`."""
        places = {label: place for place, label in enumerate(self.labels)}
        return places | {cause_id: places[self.broad(cause_id)] for cause_id in self.causes}

    @cached_property
    def negations(self) -> tuple[Signature, ...]:
        return tuple(s for s in self.signatures if (s.role, s.owner) == ("wording", "negation"))

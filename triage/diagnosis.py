"""The answer, the same from Python, the command line and REST. `docs/api.md` describes each field."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

Verdict = Literal["diagnosed", "unsure", "healthy", "unknown"]


@dataclass(frozen=True)
class Evidence:
    line: int
    text: str
    source: str | None = None  # the file, notebook cell or turn, when there are several


@dataclass(frozen=True)
class SeenSymptom:
    id: str
    summary: str
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True)
class FirstError:
    """The error that started it."""

    line: int
    text: str
    source: str | None
    rank: int | None


@dataclass(frozen=True)
class SeenCurve:
    name: str
    role: str
    first: float | None
    last_finite: float | None
    first_nonfinite_line: int | None
    points: tuple[tuple[int, float | None], ...]  # thinned (line, value) pairs; None is not finite
    source: str | None = None


@dataclass(frozen=True)
class SimilarCase:
    title: str
    source: str | None  # a thread's address; a team's case may have none
    fix: str
    team: bool = False


@dataclass(frozen=True)
class RankedCause:
    id: str
    parent: str | None
    title: str
    probability: float
    why: tuple[str, ...]
    evidence: tuple[Evidence, ...]
    mechanism: str  # this and the next two are Markdown
    checks: tuple[str, ...]
    fixes: tuple[str, ...]
    similar: tuple[SimilarCase, ...]
    reproduced: str | None = None  # the framework and version on which the lab ran the fix


@dataclass(frozen=True)
class Option:
    value: str
    label: str


@dataclass(frozen=True)
class Question:
    fact: str
    text: str
    options: tuple[Option, ...]
    how: str | None = None  # Markdown: a way to find out


@dataclass(frozen=True)
class Diagnosis:
    verdict: Verdict
    summary: str  # the verdict in a sentence
    lang: str
    kb_version: str
    changes: tuple[str, ...]
    symptoms: tuple[SeenSymptom, ...]
    error: FirstError | None
    fallout: tuple[Evidence, ...]
    facts: dict[str, str]
    curves: tuple[SeenCurve, ...]
    causes: tuple[RankedCause, ...]
    question: Question | None
    search_url: str | None = None  # for `unknown`: a search for the masked error line
    notices: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """Only what strict JSON can hold."""
        return {name: _plain(value) for name, value in asdict(self).items()}


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value

"""A user's own file of labelled reports."""

from pathlib import Path

from pydantic import BaseModel

from triage.errors import TriageError
from triage.knowledge.files import Problem, json_lines
from triage.knowledge.records import Case, Knowledge
from triage.knowledge.schema import Text


class _Report(BaseModel):
    text: Text
    causes: list[str]
    lang: str = ""
    symptom: str | None = None
    facts: dict[str, str] = {}
    followup: str | None = None


def read_labelled(path: Path, knowledge: Knowledge) -> list[Case]:
    problems: list[Problem] = []
    cases = []
    for place, each in json_lines(path, _Report, problems):
        problems += [Problem(place, f"no cause is called {c}") for c in each.causes if c not in knowledge.causes]
        causes, followup = tuple(each.causes), each.followup or ""
        cases.append(Case("", each.lang, each.text, causes, None, None, None, each.symptom, each.facts, followup))
    if problems:
        raise TriageError("labelled-invalid", problem=problems[0])
    if not cases:
        raise TriageError("empty")
    return cases

"""What the files of a knowledge base may hold."""

from typing import Annotated, Literal, cast

from pydantic import BaseModel, ConfigDict, Field, model_validator

from triage.knowledge.records import Bearing, Frequency, Role

Text = Annotated[str, Field(min_length=1)]
Address = Annotated[str, Field(pattern=r"^https?://[^\s<>\"]+$")]
Id = Annotated[str, Field(pattern=r"^(team\.)?[a-z0-9]+(-[a-z0-9]+)*$")]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Both(Strict):
    en: Text
    zh: Text


class Cue(Strict):
    match: Text
    samples: list[Text] = Field(min_length=1)
    near_misses: list[Text] = []
    when: str = ""
    checked: str = ""
    learned_from: list[Text] = []


class CauseCue(Cue):
    role: Role

    @model_validator(mode="before")
    @classmethod
    def _role_is_the_key(cls, entry: object) -> object:
        if not isinstance(entry, dict):
            return entry
        roles = [role for role in ("names", "suggests", "hints") if role in entry]
        if len(roles) != 1:
            raise ValueError("a signature has exactly one of names, suggests and hints")
        rest = {key: value for key, value in entry.items() if key != roles[0]}
        return cast(object, {**rest, "role": roles[0], "match": entry[roles[0]]})


class FrontMatter(Strict):
    id: Id
    parent: Id | None = None
    symptoms: dict[str, Frequency] = Field(min_length=1)
    facts: dict[str, dict[str, Bearing]] = {}
    signatures: list[CauseCue] = []


class SymptomEntry(Both):
    silent: bool = False
    explains: list[str] = []
    shapes: dict[str, dict[str, str]] = {}
    cues: list[Cue] = []


class ValueEntry(Both):
    cues: list[Cue] = []


class FactEntry(Strict):
    name: Both
    question: Both
    how: Both | None = None
    about: list[str] = []
    offer: list[str] = []
    values: dict[str, ValueEntry] = Field(min_length=2)
    yes: str | None = None
    no: str | None = None
    tries: list[Cue] = []


class CaseEntry(Strict):
    source: Address
    lang: Literal["en", "zh"]
    text: Text
    causes: list[str]
    title: Both | None = None
    fix: Both | None = None
    established: Literal["confirmed", "maintainer"] | None = None
    framework: str | None = None
    symptom: str | None = None
    facts: dict[str, str] = {}
    followup: str | None = None

    @model_validator(mode="after")
    def _solved_cases_say_how(self) -> "CaseEntry":
        if self.causes and not (self.title and self.fix and self.established and self.symptom):
            raise ValueError("a solved case needs title, fix, established and symptom")
        return self


class PhrasingEntry(Strict):
    cause: Text
    text: Text
    also: list[str] = []
    followup: str = ""
    source: Address | None = None
    after: Address | None = None


class Reproduction(Strict):
    framework: Text
    version: Text

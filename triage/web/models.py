"""What the API takes and gives. These validate requests and generate the OpenAPI document."""

import json
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from flask import request
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from triage.diagnosis import Diagnosis, SimilarCase
from triage.errors import TriageError
from triage.observe.turns import MOST_TURNS

Language = Literal["en", "zh"]
Model = TypeVar("Model", bound=BaseModel)
# A reply is read again on every later turn.
MOST_REPLY_CHARS = 200_000
MOST_QUERY_CHARS = 500


class Turn(BaseModel):
    """One of: `asked` with `value`; `text`, with or without `asked`; `rule_out`."""

    model_config = ConfigDict(strict=True, extra="forbid")

    asked: str | None = Field(default=None, description="The `fact` of the question that this answers.")
    value: str | None = Field(default=None, description="One of that question's options; `unknown` is always one.")
    text: str | None = Field(default=None, max_length=MOST_REPLY_CHARS, description="Free text, or more output.")
    rule_out: str | None = Field(default=None, description="The id of a cause whose fix did not help.")


class PageQuery(BaseModel):
    lang: Language | None = Field(default=None, description="By default, that of `Accept-Language`.")


class SearchQuery(PageQuery):
    q: str = Field(default="", max_length=MOST_QUERY_CHARS, description="Give only the causes that fit these words.")


class TriageQuery(BaseModel):
    lang: Language | None = Field(
        default=None, description="The language of the answer; by default, that of the paste."
    )
    top: int = Field(default=5, ge=1, description="How many causes to give at most.")


class TriageRequest(TriageQuery):
    """Holds either `text` or `resume`."""

    model_config = ConfigDict(
        strict=True,
        extra="forbid",
        json_schema_extra={"examples": [{"text": "loss is NaN", "turns": [{"asked": "precision", "value": "fp16"}]}]},
    )

    text: str | None = Field(default=None, description="A log, a traceback or a description.")
    resume: str | None = Field(default=None, description="The `resume` of an earlier answer, in place of `text`.")
    turns: list[Turn] = Field(default=[], max_length=MOST_TURNS, description="The whole chat so far, in order.")

    def plain_turns(self) -> tuple[dict[str, str], ...]:
        return tuple(turn.model_dump(exclude_none=True) for turn in self.turns)


@dataclass(frozen=True)
class Answer(Diagnosis):
    """A diagnosis, with the token for its next turn."""

    resume: str = ""


class CauseSummary(BaseModel):
    id: str
    parent: str | None
    family: str
    title: str
    symptoms: list[str]


class CauseList(BaseModel):
    lang: str
    causes: list[CauseSummary]


class CausePage(CauseSummary):
    lang: str
    mechanism: str = Field(description="Markdown, as are `checks` and `fixes`.")
    checks: list[str]
    fixes: list[str]
    similar: list[SimilarCase]
    references: list[str]
    reproduced: str | None


class Health(BaseModel):
    status: Literal["ok"]
    kb_version: str


class Problem(BaseModel):
    code: str = Field(description="Stable; `docs/api.md` lists the codes.")
    message: str


class Failure(BaseModel):
    error: Problem


def validated(model: type[Model], given: object) -> Model:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"])) or "body"
        raise TriageError("bad-request", field=repr(field[:60]), problem=first["msg"]) from None


def parsed_json(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise TriageError("bad-json") from None


def from_body(model: type[Model]) -> Model:
    return validated(model, parsed_json(request.get_data()))


def from_query(model: type[Model]) -> Model:
    return validated(model, {name: found[0] if len(found) == 1 else found for name, found in request.args.lists()})

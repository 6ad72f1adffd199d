"""The REST routes for a team's cases. `guards` decides who may call them."""

from dataclasses import asdict
from itertools import chain, islice
from typing import Any

from flask import Blueprint, Response, request, url_for
from pydantic import BaseModel, ConfigDict, Field

from triage.team import exchange, library
from triage.team.cases import MOST_CHARS, TeamCase
from triage.web import models
from triage.web.errors import too_large
from triage.web.openapi import Operation
from triage.web.settings import paste_limit

routes = Blueprint("team_api", __name__, url_prefix="/api/v1/cases")
_LINES = "application/x-ndjson"


class NewCase(BaseModel):
    model_config = ConfigDict(
        strict=True,
        extra="forbid",
        json_schema_extra={"examples": [{"text": "loss is NaN", "cause": "fp16-overflow", "fix": "Use bf16."}]},
    )

    text: str = Field(description=f"The paste. It is masked, and cut to its telling lines above {MOST_CHARS['text']}.")
    cause: str = Field(description="A cause's id. With a `title`, it may be a new one such as `team.nfs-stall`.")
    fix: str = Field(description="Markdown.")
    title: str | None = None
    source: str | None = Field(None, description="The address of a ticket or thread.")

    def case(self) -> TeamCase:
        return TeamCase(within_limit(self.text), self.cause, self.fix, self.title or "", self.source or "")


class CaseChanges(BaseModel):
    """Only what is given changes. `draft: false` accepts a draft."""

    model_config = ConfigDict(strict=True, extra="forbid")

    text: str | None = None
    cause: str | None = None
    fix: str | None = None
    title: str | None = None
    source: str | None = None
    draft: bool | None = None


class CaseQuery(BaseModel):
    q: str = Field("", max_length=models.MOST_QUERY_CHARS, description="Only the cases that hold these words.")
    cause: str = Field("", max_length=MOST_CHARS["cause"], description="Only the cases of this cause.")
    draft: bool | None = Field(None, description="Only drafts, or only accepted cases.")
    limit: int = Field(50, ge=1, le=500)
    offset: int = Field(0, ge=0, le=10**9)


class CaseList(BaseModel):
    cases: list[TeamCase]
    total: int


class Restored(BaseModel):
    added: int
    present: int = Field(description="Cases whose id was there already. They are left as they are.")


def within_limit(text: str) -> str:
    if len(text.encode(errors="replace")) > paste_limit():
        raise too_large()
    return text


@routes.post("")
@Operation(TeamCase, body=NewCase, status=201)
def save() -> tuple[dict[str, Any], int, dict[str, str]]:
    """Save a solved case. It is on disk, and found by every replica, when this answers."""
    case = library.save(models.from_body(NewCase).case())
    return asdict(case), 201, {"Location": url_for(".case", case_id=case.id)}


@routes.post("/preview")
@Operation(TeamCase, body=NewCase)
def preview() -> dict[str, Any]:
    """What saving this case would store. Nothing is stored."""
    return asdict(library.preview(models.from_body(NewCase).case()))


@routes.get("")
@Operation(CaseList, query=CaseQuery)
def cases() -> dict[str, Any]:
    """The team's cases, the last edited first."""
    asked = models.from_query(CaseQuery)
    found, total = library.page(
        limit=asked.limit, offset=asked.offset, cause=asked.cause, draft=asked.draft, words=asked.q
    )
    return CaseList(cases=found, total=total).model_dump()


@routes.get("/export")
@Operation(None, other_answers={_LINES: {"type": "string"}})
def export() -> Response:
    """Every case, as JSON Lines."""
    lines = exchange.export_lines()
    first = list(islice(lines, 1))  # a database that is down must fail before the status is sent
    headers = {"Content-Disposition": "attachment; filename=cases.jsonl"}
    return Response(chain(first, lines), mimetype=_LINES, headers=headers)


@routes.post("/import")
@Operation(Restored, other_bodies={_LINES: {"type": "string"}})
def restore() -> dict[str, Any]:
    """Add the cases of an export. One bad line stops it before anything is stored."""
    added, present = exchange.import_lines(request.get_data().split(b"\n"))
    return Restored(added=added, present=present).model_dump()


@routes.get("/<case_id>")
@Operation(TeamCase)
def case(case_id: str) -> dict[str, Any]:
    """One case."""
    return asdict(library.get(case_id))


@routes.patch("/<case_id>")
@Operation(TeamCase, body=CaseChanges)
def edit(case_id: str) -> dict[str, Any]:
    """Change a case, or accept a draft."""
    changes = models.from_body(CaseChanges)
    within_limit(changes.text or "")
    return asdict(library.edit(case_id, changes.model_dump(exclude_none=True)))


@routes.delete("/<case_id>")
@Operation(None, status=204)
def delete(case_id: str) -> tuple[str, int]:
    """Delete a case or a draft."""
    library.delete(case_id)
    return "", 204

"""The REST routes. `docs/api.md` describes them."""

from typing import Any, BinaryIO, cast

from flask import Blueprint, current_app, request

from triage.answer.engine import default_engine, diagnose_paste
from triage.errors import TriageError
from triage.paste import Paste, read_paste
from triage.team.library import knowledge_with
from triage.web import catalogue, models
from triage.web.language import current_language, speak
from triage.web.openapi import Operation, document
from triage.web.resume import resume_token, resumed_paste
from triage.web.settings import paste_limit
from triage.web.uploads import form_uploads, read_uploads

routes = Blueprint("api", __name__)


def _paste(asked: models.TriageRequest) -> Paste:
    limit = paste_limit()
    if request.mimetype == "multipart/form-data":
        return read_uploads(form_uploads())
    if not request.is_json:
        return read_paste(cast(BinaryIO, request.stream), max_bytes=limit)
    if asked.text is not None and asked.resume is None:
        return read_paste(asked.text, max_bytes=limit)
    if asked.resume is not None and asked.text is None:
        return resumed_paste(asked.resume)
    raise TriageError("text-or-resume")


@routes.post("/api/v1/triage")
@Operation(
    models.Answer,
    body=models.TriageRequest,
    query=models.TriageQuery,
    other_bodies={"text/plain": {"type": "string"}},
)
def triage() -> dict[str, Any]:
    """Diagnose a paste. A multipart body holds files; any other body that is not JSON is the log itself."""
    query = models.from_query(models.TriageQuery)
    asked = models.from_body(models.TriageRequest) if request.is_json else models.TriageRequest()
    lang, top = asked.lang or query.lang, asked.top if "top" in asked.model_fields_set else query.top
    speak(lang)
    paste = _paste(asked)
    turns = asked.plain_turns()
    return {**diagnose_paste(paste, lang=lang, top=top, turns=turns).to_dict(), "resume": resume_token(paste)}


@routes.get("/api/v1/causes")
@Operation(models.CauseList, query=models.SearchQuery)
def causes() -> dict[str, Any]:
    """Every cause in the knowledge base, or those that fit a search, the best first."""
    found, lang = catalogue.search(models.from_query(models.SearchQuery).q, default_engine().index), current_language()
    return models.CauseList(lang=lang, causes=[catalogue.summary(cause, lang) for cause in found]).model_dump()


@routes.get("/api/v1/causes/<cause_id>")
@Operation(models.CausePage, query=models.PageQuery)
def cause(cause_id: str) -> dict[str, Any]:
    """One cause's page."""
    lang = models.from_query(models.PageQuery).lang or current_language()
    return catalogue.cause_page(cause_id, knowledge_with(cause_id), lang).model_dump()


@routes.get("/healthz")
@Operation(models.Health)
def health() -> dict[str, Any]:
    """Answers once the index is open."""
    return models.Health(status="ok", kb_version=default_engine().index.version).model_dump()


@routes.get("/api/v1/openapi.json")
def openapi() -> dict[str, Any]:
    return document(current_app)

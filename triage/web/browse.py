"""The knowledge base's pages."""

from flask import Blueprint, render_template, request

from triage.answer.engine import default_engine
from triage.knowledge.records import Cause
from triage.team.library import knowledge_with
from triage.web import catalogue
from triage.web.language import current_language
from triage.web.models import MOST_QUERY_CHARS

routes = Blueprint("browse", __name__)
# Failures with no error message to search for are the ones that people browse.
_FIRST_FAMILIES = ("numeric", "learning")


@routes.get("/causes")
def causes() -> str:
    query = request.args.get("q", "").strip()[:MOST_QUERY_CHARS]
    found = catalogue.search(query, default_engine().index)
    families: dict[str, list[Cause]] = {}
    for each in sorted(found, key=lambda cause: cause.family not in _FIRST_FAMILIES):
        families.setdefault(each.family, []).append(each)
    return render_template("causes.html", query=query, found=found, families=families)


@routes.get("/causes/<cause_id>")
def cause(cause_id: str) -> str:
    knowledge = knowledge_with(cause_id)
    page = catalogue.cause_page(cause_id, knowledge, current_language())
    related = [each for each in knowledge.causes.values() if each.parent == cause_id or each.id == page.parent]
    return render_template("cause.html", cause=page, related=related, knowledge=knowledge)

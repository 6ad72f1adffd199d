"""The pages that save, list, edit and delete a team's cases. They are plain forms, and need no script."""

import re
from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from werkzeug import Response

from triage.answer.engine import default_engine
from triage.errors import TriageError
from triage.team import library
from triage.team.cases import ID_PATTERN, TeamCase, text_of
from triage.web import guards, models
from triage.web.chat import Chat
from triage.web.errors import sentence, status_of
from triage.web.language import current_language, speak_as_posted
from triage.web.settings import current_settings
from triage.web.sign_in import signed_in
from triage.web.team_api import CaseQuery, within_limit

routes = Blueprint("team", __name__)
_ON_A_PAGE = 25


def _form(case: TeamCase, *, exists: bool, previewed: bool = False, problem: TriageError | None = None) -> Response:
    lang, refusal = current_language(), guards.write_refusal()
    causes = {cause.id: cause.pages[lang].title for cause in default_engine().knowledge.causes.values()}
    with suppress(TriageError):  # what was typed must survive a database that is down
        causes = library.own_causes() | causes
    is_closed = refusal is not None and refusal.code == "writes-closed"
    page = render_template(
        "team_case.html",
        case=case,
        exists=exists,
        previewed=previewed,
        causes=causes,
        needs_token=refusal is not None and not is_closed,
        problem=sentence(problem) if problem else sentence(refusal) if refusal and is_closed else "",
    )
    return make_response(page, status_of(problem) if problem else 200)


@routes.get("/team")
def cases() -> str:
    asked = models.from_query(CaseQuery)
    found, total = library.page(limit=_ON_A_PAGE, offset=asked.offset, draft=asked.draft, words=asked.q)
    return render_template(
        "team.html",
        cases=found,
        total=total,
        asked=asked,
        size=_ON_A_PAGE,
        drafts=library.page(limit=0, draft=True)[1],
        is_signed_in=guards.COOKIE in request.cookies,
    )


@routes.get("/team/new")
def blank() -> Response:
    return _form(TeamCase("", "", ""), exists=False)


@routes.post("/team/new")
def begin() -> Response:
    """From a chat's "this fixed it"."""
    speak_as_posted()
    chat, cause_id = Chat.from_form(request.form), request.form.get("fixed", "")
    card = next((each for each in chat.diagnosis(current_language()).causes if each.id == cause_id), None)
    lines = sorted({*chat.paste.lines, *chat.repeats}, key=lambda line: (line.source or "", line.number))
    text = text_of(lines if chat.repeats else chat.paste.lines)
    text = "\n".join([text, *(turn["text"] for turn in chat.turns if "text" in turn)])
    return _form(TeamCase(text, cause_id, card.fixes[0] if card and card.fixes else ""), exists=False)


@routes.get("/team/cases/<case_id>")
def case(case_id: str) -> Response:
    return _form(library.get(case_id), exists=True)


@routes.post("/team/save")
def submit() -> Response:
    """Previews, saves or goes back to the form, as the pressed button says."""
    form = request.form
    speak_as_posted()
    text, cause, fix, title, source = (form.get(name, "") for name in ("text", "cause", "fix", "title", "source"))
    typed, exists = TeamCase(text, cause, fix, title, source), bool(form.get("exists"))
    if re.fullmatch(ID_PATTERN, form.get("id", "")):  # so that a second click saves nothing more
        typed = replace(typed, id=form["id"])
    if "switch" in form or "back" in form:
        return _form(typed, exists=exists)
    try:
        within_limit(typed.text)
        if "save" not in form:
            return _form(library.preview(typed), exists=exists, previewed=True)
        token = form.get("token", "").strip()
        has_token = guards.opens(guards.pass_for(token), current_settings().token)
        if not has_token and (refusal := guards.write_refusal()):
            problem = TriageError("token-wrong") if token else refusal
            return _form(library.preview(typed), exists=exists, previewed=True, problem=problem)
        saved = library.edit(typed.id, library.editable(typed)) if exists else library.save(typed)
    except TriageError as error:
        return _form(typed, exists=exists, problem=error)
    done = redirect(url_for(".cases", saved=saved.id, lang=current_language()), 303)
    return signed_in(done, token) if has_token else done


@routes.post("/team/cases/<case_id>/delete")
def delete(case_id: str) -> Response:
    library.delete(case_id)
    return redirect(url_for(".cases", deleted=1), 303)

"""The form and the chat. Every step is a plain form post, which the page's script only makes smoother."""

import io

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from triage.answer.engine import default_engine
from triage.errors import TriageError
from triage.knowledge.locations import shipped
from triage.paste.decode import size_in_words
from triage.web.chat import Chat, exchanges, is_reply, known_facts
from triage.web.errors import sentence, status_of, too_large
from triage.web.language import chosen_language, current_language, speak, speak_as_posted
from triage.web.listing import anchor, listing
from triage.web.plots import plots
from triage.web.repeats import dropped_repeats
from triage.web.report import report
from triage.web.settings import paste_limit
from triage.web.uploads import Upload, form_uploads, read_uploads

routes = Blueprint("page", __name__)
routes.add_app_template_global(anchor)
_EXAMPLES = ("nan", "cuda", "accuracy")


def _example(name: str) -> bytes:
    if name not in _EXAMPLES:
        raise TriageError("not-found")
    return (shipped("kb") / "examples" / f"{name}.{current_language()}.txt").read_bytes()


def _form(problem: str = "") -> str:
    limit = paste_limit()
    return render_template(
        "start.html",
        text=request.form.get("text", ""),
        problem=problem,
        limit=limit,
        limit_in_words=size_in_words(limit),
        too_large=sentence(too_large()),
        knowledge=default_engine().knowledge,
    )


def _conversation(chat: Chat, draft: str = "", problem: str = "") -> str:
    diagnosis, knowledge = chat.diagnosis(current_language()), default_engine().knowledge
    known, told = known_facts(diagnosis, knowledge), exchanges(chat, diagnosis, knowledge)
    return render_template(
        "chat.html",
        chat=chat,
        diagnosis=diagnosis,
        known=known,
        pages=knowledge.causes,
        exchanges=told,
        listing=listing(chat.paste, chat.repeats, diagnosis),
        plots=plots(diagnosis.curves),
        report=report(diagnosis, known, told),
        draft=draft,
        problem=problem,
    )


@routes.get("/")
def start() -> str:
    return _form()


@routes.post("/")
def begin() -> str | tuple[str, int]:
    speak_as_posted()
    if "switch" in request.form:
        return _form()
    try:
        example = request.form.get("example")
        uploads = [Upload(None, io.BytesIO(_example(example)))] if example else form_uploads()
        paste = read_uploads(uploads)
    except TriageError as error:
        return _form(sentence(error)), status_of(error)
    # Everyone's tracebacks are in English, so only Chinese says anything about the reader.
    if paste.lang == "zh" and not chosen_language():
        speak("zh")
    return _conversation(Chat(paste, dropped_repeats(paste, uploads, paste_limit())))


@routes.post("/chat")
def go_on() -> str | tuple[str, int]:
    speak_as_posted()
    chat, typed = Chat.from_form(request.form), request.form.get("reply", "")
    try:
        return _conversation(chat.after(request.form), draft="" if is_reply(request.form) else typed)
    except TriageError as error:
        return _conversation(chat, draft=typed, problem=sentence(error)), status_of(error)


@routes.get("/chat")
def reopened() -> Response:
    """The address holds no chat."""
    return redirect(url_for(".start"))

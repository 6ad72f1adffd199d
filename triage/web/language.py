"""The language of one request's page or error."""

from flask import Flask, Response, g, request

from triage.messages import LANGUAGES

_COOKIE = "triage_lang"
_YEAR = 365 * 24 * 3600


def is_api() -> bool:
    return request.path.startswith("/api/") or request.path == "/healthz"


def chosen_language() -> str | None:
    """What the person asked for, now or on an earlier visit."""
    wishes = request.args.get("lang"), request.cookies.get(_COOKIE)
    return next((wish for wish in wishes if wish in LANGUAGES), None)


def current_language() -> str:
    browser = (tag[:2].lower() for tag, quality in request.accept_languages if quality)
    return g.get("lang") or chosen_language() or next((tag for tag in browser if tag in LANGUAGES), LANGUAGES[0])


def speak(lang: str | None, *, remember: bool = False) -> None:
    """Use `lang` for the rest of this request."""
    if lang in LANGUAGES:
        g.lang, g.remember_lang = lang, remember


def speak_as_posted() -> None:
    """The language that the posted form was shown in, or the one that its switch asks for."""
    speak(request.form.get("lang"))
    speak(request.form.get("switch"), remember=True)


def _remember(response: Response) -> Response:
    choice = g.lang if g.get("remember_lang") else request.args.get("lang")
    if choice in LANGUAGES and not is_api():
        response.set_cookie(_COOKIE, choice, max_age=_YEAR, httponly=True, samesite="Lax")
    return response


def install(app: Flask) -> None:
    app.after_request(_remember)

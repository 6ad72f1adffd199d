"""Trading a token for a cookie, so that a browser is asked for it once."""

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from werkzeug import Response

from triage.errors import TriageError
from triage.web import guards
from triage.web.errors import sentence
from triage.web.settings import current_settings

routes = Blueprint("sign_in", __name__)
_SIGNED_IN_SECONDS = 30 * 24 * 3600


def signed_in(response: Response, token: str) -> Response:
    response.set_cookie(
        guards.COOKIE,
        guards.pass_for(token),
        max_age=_SIGNED_IN_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure,
    )
    return response


@routes.get("/sign-in")
def form() -> str:
    return render_template("sign_in.html", problem="")


@routes.post("/sign-in")
def enter() -> Response:
    settings, token = current_settings(), request.form.get("token", "").strip()
    if not any(guards.opens(guards.pass_for(token), known) for known in (settings.token, settings.read_token)):
        return make_response(render_template("sign_in.html", problem=sentence(TriageError("token-wrong"))), 401)
    return signed_in(redirect(url_for("team.cases" if request.form.get("team") else "page.start"), 303), token)


@routes.post("/sign-out")
def leave() -> Response:
    response = redirect(url_for("page.start"), 303)
    response.delete_cookie(guards.COOKIE)
    return response

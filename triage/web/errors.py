"""Every failure as one sentence: in JSON for the API, on a page for a person."""

import traceback

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from triage.errors import TriageError
from triage.paste import mask
from triage.paste.decode import size_in_words
from triage.web.language import current_language, is_api
from triage.web.settings import paste_limit

# Any other code is a 400.
_CODES = {
    401: ("token-needed", "token-wrong"),
    403: ("token-read-only", "writes-closed", "cross-site", "strange-host"),
    404: ("not-found", "no-such-cause", "no-such-case"),
    405: ("method-not-allowed",),
    413: ("too-large", "notebook-too-large", "case-too-long"),
    429: ("rate-limited",),
    503: ("internal", "store-down", "store-too-new", "store-bad-url", "store-driver"),
}


def status_of(error: TriageError) -> int:
    return next((status for status, codes in _CODES.items() if error.code in codes), 400)


def sentence(error: TriageError) -> str:
    return mask(error.message(current_language()))


def too_large() -> TriageError:
    return TriageError("too-large", limit=size_in_words(paste_limit()))


def error_response(error: TriageError, status: int | None = None) -> Response:
    status = status or status_of(error)
    if is_api():
        return make_response(jsonify(error={"code": error.code, "message": sentence(error)}), status)
    return make_response(render_template("error.html", problem=sentence(error), status=status), status)


def _http_error(error: HTTPException) -> Response:
    known = {404: TriageError("not-found"), 405: TriageError("method-not-allowed"), 413: too_large()}
    response = error_response(known.get(error.code or 400, TriageError("bad-http", reason=error.name)), error.code)
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response


def _bug(error: Exception) -> Response:
    # An exception's message may quote the paste, so only its type and its frames are logged.
    frames = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("%s in %s\n%s", type(error).__name__, request.endpoint, frames)
    return error_response(TriageError("internal"))


def install(app: Flask) -> None:
    app.register_error_handler(TriageError, error_response)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _bug)

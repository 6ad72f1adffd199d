"""What every response tells the browser."""

from flask import Flask, Response, request

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def _protect(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    # Not no-referrer, under which a browser sends "Origin: null" with our own forms.
    response.headers["Referrer-Policy"] = "same-origin"
    if request.method == "POST":
        response.cache_control.no_store = True  # the answer quotes the paste
    elif request.endpoint != "static":
        response.vary.update(("Accept-Language", "Cookie"))
    return response


def install(app: Flask) -> None:
    app.after_request(_protect)

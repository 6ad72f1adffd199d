"""Who may read and write, and how often. `docs/deploy.md` describes the settings."""

import hashlib
import hmac
import ipaddress
import math
from urllib.parse import urlsplit

from flask import Flask, Response, current_app, make_response, render_template, request
from werkzeug.middleware.proxy_fix import ProxyFix

from triage.errors import TriageError
from triage.web.errors import error_response, sentence
from triage.web.language import is_api
from triage.web.rate_limit import RateLimiter
from triage.web.settings import current_settings

COOKIE = "triage_pass"
# Requests a minute from each other machine, unless set: more than a person or a job needs, and a fraction of a core.
_DEFAULT_RATE = 600
_ALWAYS_OPEN = ("api.health", "static")
# Blueprints whose posts change something, and whose answers no cache may keep.
_PRIVATE = ("team", "team_api", "sign_in")
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via")
_SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


def _is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address((host or "").removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False


def _host_name() -> str | None:
    try:
        return urlsplit(f"//{request.host}").hostname
    except ValueError:
        return None


def _listens_on_loopback() -> bool:
    """gunicorn, Flask's server and `triage serve` all give the address that they are bound to as SERVER_NAME."""
    return _is_loopback(request.environ.get("SERVER_NAME")) and _is_loopback(request.remote_addr)


def pass_for(token: str) -> str:
    """What a browser keeps in place of a token."""
    return hmac.new(token.encode(errors="replace"), COOKIE.encode(), hashlib.sha256).hexdigest()


def _offered() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return pass_for(token.strip()) if scheme.lower() == "bearer" else request.cookies.get(COOKIE, "")


def opens(offered: str, token: str) -> bool:
    return bool(token) and hmac.compare_digest(offered.encode(errors="replace"), pass_for(token).encode())


def write_refusal() -> TriageError | None:
    """Why this client may not write, if it may not."""
    settings, offered = current_settings(), _offered()
    if opens(offered, settings.token):
        return None
    if settings.token:
        if opens(offered, settings.read_token):
            return TriageError("token-read-only")
        return TriageError("token-wrong" if offered else "token-needed")
    is_proxied = settings.proxies or any(header in request.headers for header in _PROXY_HEADERS)
    is_private = _listens_on_loopback() and _is_loopback(_host_name()) and not is_proxied
    return None if is_private else TriageError("writes-closed")


def _is_cross_site() -> bool:
    """Browsers send one of these headers with every write. Other clients send none, and carry nobody's cookie."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("Origin") or request.headers.get("Referer")
    return origin is not None and origin.partition("://")[2].partition("/")[0].lower() != request.host.lower()


def _refusal() -> TriageError | None:
    settings, offered = current_settings(), _offered()
    is_change = request.blueprint in _PRIVATE and request.method not in _SAFE_METHODS
    if is_change and _is_cross_site():
        return TriageError("cross-site")
    if request.blueprint == "sign_in":
        return None
    if settings.read_token and not (opens(offered, settings.read_token) or opens(offered, settings.token)):
        return TriageError("token-wrong" if offered else "token-needed")
    # With no token, loopback is the only protection, and another site can point its own name at loopback.
    is_unguarded = not (settings.token or settings.read_token) and _listens_on_loopback()
    if is_unguarded and not (_is_loopback(_host_name()) or _host_name() in settings.allowed_hosts):
        return TriageError("strange-host")
    # The form comes before the token, so that a case is not lost to signing in.
    return write_refusal() if is_change and request.endpoint not in ("team.begin", "team.submit") else None


def _guard() -> Response | None:
    if request.endpoint in _ALWAYS_OPEN:
        return None
    if (rate := current_settings().rate_limit) is None:
        rate = 0 if _is_loopback(request.remote_addr) else _DEFAULT_RATE
    if rate and (wait := current_app.extensions["triage_rate"].wait(request.remote_addr or "", rate)):
        response = error_response(TriageError("rate-limited", seconds=math.ceil(wait)))
        response.headers["Retry-After"] = str(math.ceil(wait))
        return response
    if not (refusal := _refusal()):
        return None
    response = error_response(refusal)
    if response.status_code == 401:
        if not is_api():
            problem = sentence(refusal) if refusal.code == "token-wrong" else ""
            response = make_response(render_template("sign_in.html", problem=problem), 401)
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _keep_private(response: Response) -> Response:
    if request.blueprint in _PRIVATE or (current_settings().read_token and request.endpoint != "static"):
        response.cache_control.no_store = True
    return response


def install(app: Flask) -> None:
    settings = app.config["TRIAGE"]
    app.extensions["triage_rate"] = RateLimiter()
    if settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=1)  # type: ignore[method-assign]
    app.before_request(_guard)
    app.after_request(_keep_private)

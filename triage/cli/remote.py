"""Asking a team's service. The paste is read and masked here, and only what the reader keeps is sent."""

import json
import os
from collections.abc import Callable
from functools import partial
from typing import Any

import click

from triage.diagnosis import Diagnosis
from triage.errors import TriageError

_TIMEOUT_SECONDS = 60
_MOST_ANSWER_BYTES = 20 << 20

server_option = click.option(
    "--server",
    envvar="TRIAGE_SERVER",
    metavar="URL",
    help="Ask a team's service, with the token in TRIAGE_TOKEN.  [env: TRIAGE_SERVER]",
)


def diagnoser(server: str | None) -> Callable[..., Diagnosis]:
    """`diagnose_paste`, or its like on a server."""
    if server:
        return partial(_ask, server)
    from triage.answer.engine import diagnose_paste

    return diagnose_paste


def _printable(value: Any) -> Any:
    from triage.paste.masking import strip_controls

    if isinstance(value, dict):
        return {name: _printable(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_printable(item) for item in value]
    return strip_controls(value) if isinstance(value, str) else value


def _post(server: str, body: bytes) -> tuple[int, bytes]:
    from http.client import HTTPException
    from urllib import request
    from urllib.error import HTTPError

    class NoRedirects(request.HTTPRedirectHandler):
        """urllib would hand the token to wherever a redirect points."""

        def redirect_request(self, *_: Any, **__: Any) -> None:
            return None

    if not server.startswith(("http://", "https://")):
        raise TriageError("server-bad-url", server=server)
    headers = {"Content-Type": "application/json"}
    if token := (os.environ.get("TRIAGE_TOKEN") or os.environ.get("TRIAGE_READ_TOKEN") or "").strip():
        if not (token.isascii() and token.isprintable()):
            raise TriageError("bad-token-setting")
        headers["Authorization"] = f"Bearer {token}"
    try:
        asked = request.Request(f"{server.rstrip('/')}/api/v1/triage", body, headers)
        with request.build_opener(NoRedirects).open(asked, timeout=_TIMEOUT_SECONDS) as response:
            return response.status, response.read(_MOST_ANSWER_BYTES)
    except HTTPError as refusal:
        with refusal:
            return refusal.code, refusal.read(_MOST_ANSWER_BYTES)
    except (OSError, HTTPException, ValueError) as error:
        raise TriageError("server-unreachable", server=server, reason=getattr(error, "reason", error)) from None


def _ask(server: str, paste: Any, **options: Any) -> Diagnosis:
    from pydantic import TypeAdapter

    from triage.messages import LANGUAGES
    from triage.web.resume import resume_token

    status, answer = _post(server, json.dumps({"resume": resume_token(paste), **options}).encode())
    try:
        told = _printable(json.loads(answer))
        if status != 200:
            raise TriageError("server-refused", status=status, reason=told["error"]["message"])
        diagnosis = TypeAdapter(Diagnosis).validate_python(told)
    except (ValueError, KeyError, TypeError, RecursionError):
        diagnosis = None
    if diagnosis is None or diagnosis.lang not in LANGUAGES:
        raise TriageError("server-strange", server=server, status=status)
    return diagnosis

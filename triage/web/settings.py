"""What an operator can set. `docs/deploy.md` describes each setting."""

import os
from dataclasses import dataclass, field

from flask import current_app

from triage.errors import TriageError

MEGABYTE = 1 << 20
# A request also carries the chat so far, and the framing of a form or of JSON.
_ROOM_BESIDE_THE_PASTE = 2 * MEGABYTE


@dataclass(frozen=True, kw_only=True)
class Settings:
    max_mb: float = 50  # of a paste, after decompression too
    token: str = field(default="", repr=False)  # writes, and reads
    read_token: str = field(default="", repr=False)  # when set, reads need one of the two
    rate_limit: int | None = None  # requests a minute for each client; 0 for no limit
    proxies: int = 0  # how many trusted proxies stand in front
    allowed_hosts: tuple[str, ...] = ()  # further names of a service on loopback

    @classmethod
    def from_environment(cls) -> "Settings":
        token, read_token = (os.environ.get(name, "").strip() for name in ("TRIAGE_TOKEN", "TRIAGE_READ_TOKEN"))
        if not ((token + read_token).isascii() and (token + read_token).isprintable()):
            raise TriageError("bad-token-setting")
        return cls(
            max_mb=_whole_number("TRIAGE_MAX_MB", least=1) or cls.max_mb,
            token=token,
            read_token=read_token,
            rate_limit=_whole_number("TRIAGE_RATE_LIMIT"),
            proxies=_whole_number("TRIAGE_PROXIES") or 0,
            allowed_hosts=tuple(os.environ.get("TRIAGE_ALLOWED_HOSTS", "").lower().replace(",", " ").split()),
        )


def _whole_number(name: str, least: int = 0) -> int | None:
    given = os.environ.get(name, "")
    if given and not (given.isdecimal() and int(given) >= least):
        raise TriageError("bad-number-setting", name=name, least=least, got=repr(given[:40]))
    return int(given) if given else None


def current_settings() -> Settings:
    settings: Settings = current_app.config["TRIAGE"]
    return settings


def paste_limit() -> int:
    """In bytes, for the present request."""
    return int(current_settings().max_mb * MEGABYTE)


def request_limit(settings: Settings) -> int:
    return int(settings.max_mb * MEGABYTE) + _ROOM_BESIDE_THE_PASTE

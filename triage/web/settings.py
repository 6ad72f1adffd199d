"""What an operator can set."""

import os
from dataclasses import dataclass

from flask import current_app

from triage.errors import TriageError

MEGABYTE = 1 << 20
# A request also carries the chat so far, and the framing of a form or of JSON.
_ROOM_BESIDE_THE_PASTE = 2 * MEGABYTE


@dataclass(frozen=True)
class Settings:
    max_bytes: int = 50 * MEGABYTE  # of a paste, after decompression too

    @property
    def max_request_bytes(self) -> int:
        return self.max_bytes + _ROOM_BESIDE_THE_PASTE

    @classmethod
    def from_environment(cls) -> "Settings":
        return cls(
            max_bytes=_whole_number("TRIAGE_MAX_MB", cls.max_bytes // MEGABYTE) * MEGABYTE,
        )


def _whole_number(name: str, default: int) -> int:
    given = os.environ.get(name) or str(default)
    if not given.isdecimal() or int(given) < 1:
        raise TriageError("bad-number-setting", name=name, got=repr(given[:40]))
    return int(given)


def current_settings() -> Settings:
    settings: Settings = current_app.config["TRIAGE"]
    return settings

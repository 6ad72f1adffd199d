"""Tokens that let a client go on with a chat, on any replica, without sending its paste again.

A token is the masked record itself, compressed. It is not signed, since it grants nothing; so what comes back is
checked like any other input.
"""

import base64
import zlib
from typing import TypeVar

from pydantic import ConfigDict, TypeAdapter

from triage.errors import TriageError
from triage.messages import LANGUAGES
from triage.observe.digest import describe
from triage.paste import Paste
from triage.paste.keep import MAX_LINES
from triage.paste.series import MAX_SERIES
from triage.paste.tracebacks import MAX_ERRORS

Record = TypeVar("Record")
STRICT = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)
_FORMAT = "1."
# About twice the largest record that the reader can make.
_MOST_UNPACKED_BYTES = 4 << 20
# The reader keeps errors and evidence beyond its own limits.
_LEEWAY = 2
# In a tuple, because pydantic applies a configuration to a plain dataclass only from outside it.
_PASTE = TypeAdapter(tuple[Paste], config=STRICT)


def pack(adapter: TypeAdapter[Record], record: Record) -> str:
    return _FORMAT + base64.urlsafe_b64encode(zlib.compress(adapter.dump_json(record))).decode()


def unpack(adapter: TypeAdapter[Record], token: str) -> Record:
    if not token.startswith(_FORMAT):
        raise TriageError("bad-resume")
    inflater = zlib.decompressobj()
    try:
        packed = base64.b64decode(token.removeprefix(_FORMAT), b"-_", validate=True)
        plain = inflater.decompress(packed, _MOST_UNPACKED_BYTES)
        if not inflater.eof or inflater.unused_data:
            raise TriageError("bad-resume")
        return adapter.validate_json(plain)
    except (ValueError, zlib.error):
        raise TriageError("bad-resume") from None


def resume_token(paste: Paste) -> str:
    return pack(_PASTE, (paste,))


def resumed_paste(token: str) -> Paste:
    (paste,) = unpack(_PASTE, token)
    if not _could_have_been_read(paste):
        raise TriageError("bad-resume")
    return paste


def _could_have_been_read(paste: Paste) -> bool:
    limits = (paste.lines, MAX_LINES), (paste.errors, MAX_ERRORS), (paste.curves + paste.shapes, 2 * MAX_SERIES)
    if paste.lang not in LANGUAGES or any(len(records) > _LEEWAY * most for records, most in limits):
        return False
    try:
        return all(describe(shape, lang) for shape in paste.shapes for lang in LANGUAGES)
    except (KeyError, TypeError, ValueError):  # an unknown shape, or one without the numbers for its sentence
        return False

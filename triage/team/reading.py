"""What is compared between a paste and a stored case."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from triage.errors import TriageError
from triage.index.encoder import ENCODER_FILES, LITERAL_FOLDER, Encoder, Floats
from triage.index.index import Index
from triage.observe import digest
from triage.observe.observation import Observation, observe_paste
from triage.paste import read_paste

# The whole digest, and the error alone, which finds a case whatever log surrounds it.
WHOLE, ERROR = 0, 1
_ERROR_CHARS = 300
# Raise this when a reading changes for a reason that is in neither the literal encoder nor `digest.py`.
_VERSION = b"1"


@dataclass(frozen=True)
class Reading:
    vectors: dict[int, Floats]  # by view; of unit length, so that a product is a cosine
    lang: str
    error: str
    symptoms: tuple[str, ...]

    def cosine(self, other: "Reading", view: int) -> float:
        return float(self.vectors[view] @ other.vectors[view]) if view in self.vectors and view in other.vectors else -1


@cache
def literal_encoder() -> Encoder:
    """Not the ranking's encoder, which draws all reports of one cause together."""
    return Encoder.load(LITERAL_FOLDER)


class Reader:
    def __init__(self, index: Index) -> None:
        self._index = index

    @cached_property
    def space(self) -> str:
        """Vectors can be compared only with others of the same space."""
        made_by = hashlib.sha256(_VERSION)
        for path in (*(LITERAL_FOLDER / name for name in ENCODER_FILES), Path(digest.__file__)):
            made_by.update(path.read_bytes().replace(b"\r\n", b"\n") if path.suffix == ".py" else path.read_bytes())
        return made_by.hexdigest()[:16]

    def of(self, seen: Observation, lang: str) -> Reading:
        error = digest.plain(seen.error.message)[:_ERROR_CHARS] if seen.error else ""
        encoded = literal_encoder().encode([seen.digest, error])
        vectors = {view: vector for view, vector in zip((WHOLE, ERROR), encoded, strict=True) if vector.any()}
        return Reading(vectors, lang, error, tuple(name for name in seen.symptoms if name != "crash"))

    def read(self, text: str) -> Reading:
        try:
            paste = read_paste(text)
        except TriageError:  # a case that an earlier version took must not stop a rebuild
            return Reading({}, "en", "", ())
        seen = observe_paste(paste, self._index.matcher.scan(paste.lines), self._index.knowledge)
        return self.of(seen, paste.lang)

"""An index's version: the hash of everything that goes into it."""

import hashlib
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from triage.index.encoder import ENCODER_FILES, MODEL_FOLDER

_PACKAGE = Path(__file__).resolve().parent.parent
_CODE_THAT_BUILDS = ("paste", "knowledge", "observe", "index")
_KB_SUFFIXES = (".md", ".yaml", ".jsonl", ".json")
_DIGITS = 16
# The coarsest file clocks tick this slowly. A file that is younger could change again and keep its times.
_SETTLED_SECONDS = 2


def _inputs(folders: Sequence[Path]) -> Iterator[tuple[str, str]]:
    """Each file's path, and its name within its folder."""
    inputs: list[tuple[Path, tuple[str, ...]]] = [(folder, _KB_SUFFIXES) for folder in folders]
    inputs += [(_PACKAGE / name, (".py",)) for name in _CODE_THAT_BUILDS]
    inputs += [(MODEL_FOLDER, ENCODER_FILES), (_PACKAGE / "messages", ("paste.json",))]
    for folder, suffixes in inputs:
        for parent, children, names in os.walk(folder):
            children[:] = sorted(child for child in children if child != "__pycache__")
            for path in (f"{parent}{os.sep}{name}" for name in sorted(names) if name.endswith(suffixes)):
                yield path, path[len(str(folder)) :].replace(os.sep, "/")


def content_hash(folders: Sequence[Path]) -> str:
    digest = hashlib.sha256()
    for path, name in _inputs(folders):
        digest.update(os.fsencode(name))
        with suppress(OSError):  # the loader reports what it cannot read
            digest.update(Path(path).read_bytes())
    return digest.hexdigest()[:_DIGITS]


def _stamp(folders: Sequence[Path]) -> str | None:
    """Changes whenever a file does, without reading one. None when the files' times cannot be trusted for that."""
    digest, now = hashlib.sha256(), time.time()
    for path, _ in _inputs(folders):
        try:
            status = os.stat(path)  # noqa: PTH116 - making a Path takes longer than the call
        except OSError:
            return None
        if now - max(status.st_mtime, status.st_ctime) < _SETTLED_SECONDS:
            return None
        digest.update(os.fsencode(f"{path} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}\n"))
    return digest.hexdigest()


def current_version(folders: Sequence[Path], memo: Path) -> str:
    """`content_hash`, remembered in the file `memo` for as long as no input is touched."""
    stamp = _stamp(folders)
    with suppress(OSError, ValueError):
        version, stamped = memo.read_text("ascii").split()
        if stamped == stamp and version.isalnum():
            return version
    version = content_hash(folders)
    if stamp:
        with suppress(OSError):
            memo.write_text(f"{version} {stamp}", "ascii")  # the stamp last, so that half a memo matches nothing
    return version

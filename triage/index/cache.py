"""The index on disk, named by the hash of what went into it."""

import hashlib
import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from triage.index.encoder import ENCODER_FILES, MODEL_FOLDER, Encoder
from triage.index.index import Index
from triage.index.packing import CHECKSUM_BYTES, checksum, pack, unpack
from triage.messages import say

_PACKAGE = Path(__file__).resolve().parent.parent
_CODE_THAT_BUILDS = ("paste", "knowledge", "observe", "index")
_KB_SUFFIXES = (".md", ".yaml", ".jsonl", ".json")
# Several installations, or values of TRIAGE_KB, may share one cache folder.
_INDEXES_KEPT = 4
_LOCK_WAIT_SECONDS = 120


def _files(folder: Path, suffixes: tuple[str, ...]) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders.sort()
        yield from (f"{parent}{os.sep}{name}" for name in sorted(names) if name.endswith(suffixes))


def content_hash(folders: Sequence[Path]) -> str:
    inputs: list[tuple[Path, tuple[str, ...]]] = [(folder, _KB_SUFFIXES) for folder in folders]
    inputs += [(_PACKAGE / name, (".py",)) for name in _CODE_THAT_BUILDS]
    inputs += [(MODEL_FOLDER, ENCODER_FILES), (_PACKAGE / "messages", ("paste.json",))]
    digest = hashlib.sha256()
    for folder, suffixes in inputs:
        for path in _files(folder, suffixes):
            digest.update(os.fsencode(path[len(str(folder)) :].replace(os.sep, "/")))
            with suppress(OSError), open(path, "rb") as file:  # noqa: PTH123 - the loader reports what it cannot read
                digest.update(file.read())
    return digest.hexdigest()[:16]


def _cache_folders() -> Iterator[Path]:
    """The user's cache, then for a read-only home a private folder among the temporary files."""
    if chosen := os.environ.get("TRIAGE_CACHE_DIR"):
        yield Path(chosen)
    else:
        import platformdirs

        yield platformdirs.user_cache_path("triage", appauthor=False)
    if sys.platform != "win32":
        import tempfile

        with suppress(OSError):
            spare = Path(tempfile.gettempdir(), f"triage-{os.getuid()}")
            spare.mkdir(mode=0o700, exist_ok=True)
            status = spare.lstat()
            if status.st_uid == os.getuid() and not status.st_mode & 0o077:  # else another user could plant advice
                yield spare


def _read(path: Path, encoder: Encoder, version: str) -> Index | None:
    try:
        with path.open("rb") as file:
            expected, body = file.read(CHECKSUM_BYTES), file.read()
    except OSError:
        return None
    return unpack(body, encoder, version) if body and checksum(body) == expected else None


def _write(path: Path, body: bytes) -> None:
    partial = path.with_suffix(f".{os.getpid()}.partial")
    try:
        partial.write_bytes(checksum(body) + body)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    for old in sorted(path.parent.glob("*.index"), key=lambda each: each.stat().st_mtime)[:-_INDEXES_KEPT]:
        old.unlink()
    for abandoned in path.parent.glob("*.partial"):
        if time.time() - abandoned.stat().st_mtime > _LOCK_WAIT_SECONDS:
            abandoned.unlink()


def _build(folders: Sequence[Path], encoder: Encoder, version: str) -> bytes:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(say("index.building", "en"), total=None)
        from triage.index.build import BUILD_STEPS, build_index
        from triage.knowledge.load import load

        knowledge = load(folders)
        progress.update(task, total=BUILD_STEPS + 1, completed=1)
        return pack(build_index(knowledge, encoder, version, lambda: progress.advance(task)))


def _locked_folder(held: ExitStack) -> Path | None:
    """The first folder that can be written. The lock only saves work: a write is atomic without it."""
    from filelock import FileLock, Timeout

    for folder in _cache_folders():
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            with suppress(Timeout, NotImplementedError):
                held.enter_context(FileLock(folder / "build.lock", timeout=_LOCK_WAIT_SECONDS))
            if os.access(folder, os.W_OK):
                return folder
    return None


def open_index(folders: Sequence[Path]) -> Index:
    """Builds when no sound copy is cached, and works from memory when nothing can be written."""
    version, encoder = content_hash(folders), Encoder.load()
    name = f"{version}.index"
    for folder in _cache_folders():
        if index := _read(folder / name, encoder, version):
            return index
    with ExitStack() as held:
        writable = _locked_folder(held)
        if writable and (index := _read(writable / name, encoder, version)):
            return index  # built by the process that we waited for
        body = _build(folders, encoder, version)
        if writable:
            with suppress(OSError):
                _write(writable / name, body)
    return unpack(body, encoder, version)

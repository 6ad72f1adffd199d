"""The index on disk, named by the hash of what went into it."""

import mmap
import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from triage.index.encoder import Encoder
from triage.index.index import Index
from triage.index.packing import is_sound, pack, unpack
from triage.index.version import current_version
from triage.messages import say

# Several installations, or values of TRIAGE_KB, may share one cache folder.
_INDEXES_KEPT = 4
_LOCK_WAIT_SECONDS = 120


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
        with path.open("rb") as file:  # safe to map, since a cached file is only ever replaced whole
            packed = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except (OSError, ValueError):  # an empty file cannot be mapped
        return None
    return unpack(packed, encoder, version) if is_sound(packed) else None


def _write(path: Path, body: bytes) -> None:
    partial = path.with_suffix(f".{os.getpid()}.partial")
    try:
        partial.write_bytes(body)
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
    version, encoder = current_version(folders, next(_cache_folders()) / "version"), Encoder.load()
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
    return unpack(memoryview(body), encoder, version)

"""Files and standard input to one `Paste`."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from triage.cli import COMMANDS
from triage.cli.keyboard import as_text
from triage.errors import TriageError
from triage.paste import Paste, mask, merge, read_paste

# A smaller file is read before a bar could be seen.
_BAR_FROM_BYTES = 20_000_000
# Two swapped letters in a five-letter command still pass.
_LEAST_LIKENESS = 0.75


@contextmanager
def _progress(stream: BinaryIO) -> Iterator[Callable[[int], None] | None]:
    size = 0
    with suppress(OSError):
        size = os.fstat(stream.fileno()).st_size
    if size < _BAR_FROM_BYTES or not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), DownloadColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=size)
        yield lambda _: bar.update(task, completed=stream.tell())


def _read(stream: BinaryIO, source: str | None) -> Paste:
    with _progress(stream) as progress:
        return read_paste(stream, source=source, progress=progress)


def _missing(name: str) -> TriageError:
    """A bare word is taken for a file, so a misspelt command and a description end up here too."""
    from difflib import get_close_matches

    if not Path(name).suffix and Path(name).name == name:
        if close := get_close_matches(name, COMMANDS, 1, _LEAST_LIKENESS):
            return TriageError("file-or-command", file=name, command=close[0])
        if " " in name or not name.isascii():
            return TriageError("file-or-words", file=name)
    return TriageError("file-missing", file=name)


def _is_word(name: str) -> bool:
    return name.isalnum() and not os.path.lexists(name)


def read_file(name: str, source: str | None = None) -> Paste:
    if name == "-":
        return _read(sys.stdin.buffer, source)
    try:
        with Path(name).open("rb") as stream:
            return _read(stream, source)
    except FileNotFoundError:
        raise _missing(as_text(name)) from None
    except OSError as error:
        if os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises where it may not look
            raise TriageError("file-is-folder", file=name, pattern=Path(name, "*.log")) from None
        raise TriageError("file-unreadable", file=name, reason=error.strerror) from None


def read_inputs(names: Sequence[str]) -> Paste:
    if not names and (sys.stdin is None or sys.stdin.isatty()):
        raise TriageError("nothing-given")
    if len(names) <= 1:
        return read_file(names[0] if names else "-")
    if all(map(_is_word, names)) and _missing(names[0]).code != "file-or-command":
        raise _missing(as_text(" ".join(names)))  # a description without quotes
    pastes = []
    for name in names:
        try:
            pastes.append(read_file(name, mask(as_text(name))))
        except TriageError as error:
            if error.code.startswith("file-"):
                raise
            if error.code != "empty":  # among a job's logs, some ranks' are empty
                raise TriageError("in-file", file=name, problem=error) from None
    if not pastes:
        raise TriageError("empty")
    return merge(pastes)

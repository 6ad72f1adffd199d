"""Read one input, and join what several gave."""

import io
from collections.abc import Callable, Sequence
from itertools import chain
from typing import BinaryIO

from triage.errors import TriageError
from triage.paste import notebook
from triage.paste.decode import blocks_of, text_blocks
from triage.paste.keep import bounded
from triage.paste.masking import mask
from triage.paste.reader import Reader
from triage.paste.records import Paste
from triage.paste.series import MAX_SERIES
from triage.paste.tracebacks import MAX_ERRORS
from triage.paste.voice import language

DEFAULT_MAX_BYTES = 8 << 30


def read_paste(
    data: str | bytes | BinaryIO,
    *,
    source: str | None = None,
    max_bytes: int = DEFAULT_MAX_BYTES,
    progress: Callable[[int], None] | None = None,
) -> Paste:
    """Read a log, a traceback, a notebook or a description, in bounded memory.

    `max_bytes` also bounds the size after decompression. `progress` is told how many bytes of `data` have been read.
    Raises TriageError for input that is empty, too large, damaged or not text.
    """
    source = source and mask(source)
    blocks = text_blocks(_stream(data), max_bytes, progress)
    head = next(blocks, "")
    blocks = chain([head], blocks)
    if notebook.is_notebook(head):
        held = notebook.gather(blocks)
        if (outputs := notebook.cell_outputs("".join(held))) is not None:
            return _read_cells(outputs, source)
        blocks = iter(held)
    reader = Reader(source)
    paste = reader.read(blocks)
    if not reader.has_text:
        raise TriageError("empty")
    return paste


def merge(pastes: Sequence[Paste]) -> Paste:
    """Several files, cells or turns as one paste. Every record keeps its source and its own line numbers."""
    if len(pastes) == 1:
        return pastes[0]
    errors = [error for paste in pastes for error in paste.errors]
    if len(errors) > MAX_ERRORS:
        errors = errors[: MAX_ERRORS // 2] + errors[-MAX_ERRORS // 2 :]
    curves = [curve for paste in pastes for curve in paste.curves]
    curves.sort(key=lambda curve: curve.role != "train-loss")
    shapes = [shape for paste in pastes for shape in paste.shapes]
    if len(shapes) > MAX_SERIES:
        shapes = list({shape.id: shape for shape in shapes}.values())
    every_line = [line for paste in pastes for line in paste.lines]
    kept = {*bounded(every_line), *(error.line for error in errors), *(ln for s in shapes for ln in s.evidence)}
    lines = tuple(line for line in every_line if line in kept)
    line_count = sum(paste.line_count for paste in pastes)
    return Paste(lines, tuple(errors), tuple(curves[:MAX_SERIES]), tuple(shapes), language(lines), line_count)


def _stream(data: str | bytes | BinaryIO) -> BinaryIO:
    if isinstance(data, str):
        data = data.encode(errors="replace")
    return io.BytesIO(data) if isinstance(data, bytes | bytearray) else data


def _read_cells(outputs: list[tuple[int, str]], source: str | None) -> Paste:
    if not outputs:
        raise TriageError("notebook-without-output")
    pastes = []
    for number, text in outputs:
        blocks = blocks_of(text)
        pastes.append(Reader(f"{source}, cell {number}" if source else f"cell {number}").read(blocks))
    return merge(pastes)

"""The text and the files of a form, as one paste within the size limit."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import BinaryIO, cast

from flask import request

from triage.errors import TriageError
from triage.paste import Paste, mask, merge, read_paste
from triage.paste.decode import text_blocks
from triage.web.errors import too_large
from triage.web.settings import paste_limit

# One log for each rank of a fair-sized job.
_MOST_FILES = 64
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Upload:
    source: str | None
    stream: BinaryIO


def form_uploads() -> list[Upload]:
    """What was typed, then each file. A file's name marks its lines only when there is more than one input."""
    files = [file for _, file in request.files.items(multi=True) if file.filename]
    if len(files) > _MOST_FILES:
        raise TriageError("too-many-files", most=_MOST_FILES)
    text = request.form.get("text", "")
    uploads = [Upload(None, io.BytesIO(text.encode(errors="replace")))] if text.strip() else []
    several = len(uploads) + len(files) > 1
    for number, file in enumerate(files, 1):
        name = mask(file.filename or "")[-_LONGEST_NAME:]
        if any(upload.source == name for upload in uploads):
            name = f"{name} ({number})"
        uploads.append(Upload(name if several else None, cast(BinaryIO, file.stream)))
    return uploads


def read_uploads(uploads: Sequence[Upload]) -> Paste:
    limit = paste_limit()
    room, pastes = limit, []
    for upload in uploads:
        try:
            if len(uploads) > 1:  # the limit is for all of them together, once decompressed
                room -= sum(len(block.encode()) for block in text_blocks(upload.stream, limit, None))
                if room < 0:
                    raise too_large()
                upload.stream.seek(0)
            pastes.append(read_paste(upload.stream, source=upload.source, max_bytes=limit))
        except TriageError as error:
            if error.code == "empty":  # among a job's logs, some ranks' are empty
                continue
            if upload.source and error.code != "too-large":
                raise TriageError("in-file", file=upload.source, problem=error) from None
            raise
    if not pastes:
        raise TriageError("empty")
    return merge(pastes)

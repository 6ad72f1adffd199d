"""A second pass over an upload, for the lines that the page shows and the diagnosis does not need."""

from collections.abc import Iterator, Sequence

from triage.paste import Line, Paste, mask
from triage.paste.clean import clean, frames
from triage.paste.decode import text_blocks
from triage.paste.keep import bounded
from triage.paste.patterns import template
from triage.paste.resplit import MAX_LINE_CHARS
from triage.web.uploads import Upload

# A log this short is shown whole; of a longer one, what was kept and the lines around its turning points.
_WHOLE_LOG_LINES = 300
_LINES_AROUND = 8


def turning_points(paste: Paste) -> list[Line]:
    return [*(error.line for error in paste.errors), *(line for shape in paste.shapes for line in shape.evidence)]


def _numbered(upload: Upload, wanted: set[int], max_bytes: int) -> Iterator[tuple[int, str]]:
    upload.stream.seek(0)
    first, last_wanted = 1, max(wanted, default=0)
    for block in text_blocks(upload.stream, max_bytes, None):
        if first > last_wanted:
            return
        last = first + block.count("\n")
        if here := [number for number in wanted if first <= number <= last]:
            texts = block.split("\n")
            yield from ((number, texts[number - first]) for number in sorted(here))
        first = last


def dropped_repeats(paste: Paste, uploads: Sequence[Upload], max_bytes: int) -> tuple[Line, ...]:
    """Lines that the reader dropped as repeats, and that a person expects to see.

    Only a line that differs from a kept one in its numbers comes back. Any other may be a piece of a wrapped secret,
    which the reader masked whole and which could not be recognised alone.
    """
    repeats = []
    for upload in uploads:
        kept = [line for line in (*paste.lines, *turning_points(paste)) if line.source == upload.source]
        kinds = {template(line.text): line.kind for line in kept}
        wanted = set(range(1, min(paste.line_count, _WHOLE_LOG_LINES) + 1))
        if paste.line_count > _WHOLE_LOG_LINES:
            centres = [line.number for line in turning_points(paste) if line.source == upload.source]
            wanted = {centre + step for centre in centres for step in range(-_LINES_AROUND, _LINES_AROUND + 1)}
        for number, raw in _numbered(upload, wanted - {line.number for line in kept}, max_bytes):
            last_drawn = "".join(frames(raw[-MAX_LINE_CHARS:], every=True)[-1:])
            text = mask(clean(last_drawn))
            if kind := kinds.get(template(text)):
                repeats.append(Line(number, text, kind, upload.source))
    return tuple(bounded(repeats))

"""The outputs of a Jupyter notebook, cell by cell."""

from collections.abc import Iterator
from typing import Any

from triage.errors import TriageError
from triage.paste.decode import size_in_words
from triage.paste.patterns import Lazy

# A notebook is parsed whole, at several times its size in memory.
MAX_NOTEBOOK_CHARS = 50 << 20
_TABLE_ROW = Lazy(r"<tr[^<>]{0,200}>")
_TABLE_CELL = Lazy(r"<t[dh][^<>]{0,200}>([^<>]{0,200})</t[dh]>")


def is_notebook(head: str) -> bool:
    return head[:64].lstrip().startswith("{") and '"cells"' in head and '"cell_type"' in head


def gather(blocks: Iterator[str]) -> list[str]:
    held, size = [], 0
    for block in blocks:
        size += len(block)
        if size > MAX_NOTEBOOK_CHARS:
            raise TriageError("notebook-too-large", limit=size_in_words(MAX_NOTEBOOK_CHARS))
        held.append(block)
    return held


def cell_outputs(text: str) -> list[tuple[int, str]] | None:
    """Each cell's number, from 1, and what it printed. None when this is no notebook after all."""
    import json

    try:
        cells = json.loads(text)["cells"]
        printed = [(n, "".join(map(_printed, cell.get("outputs", ())))) for n, cell in enumerate(cells, 1)]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return [(number, output) for number, output in printed if output.strip()]


def _printed(output: dict[str, Any]) -> str:
    if output.get("output_type") == "stream":
        return "".join(output.get("text", ""))
    if output.get("output_type") == "error":
        return "\n".join(output.get("traceback") or [f"{output.get('ename')}: {output.get('evalue')}"]) + "\n"
    data = output.get("data", {})
    page = "".join(data.get("text/html", ""))
    if "<progress" in page:  # the Hugging Face Trainer and fastai draw their metrics as a table under a bar
        return "".join("\t".join(_TABLE_CELL.re.findall(row)) + "\n" for row in _TABLE_ROW.re.split(page)[1:])
    plain = "".join(data.get("text/plain", ""))
    return plain + "\n" if plain and not plain.startswith("<") else ""

"""Which error started it, and which only followed."""

from collections.abc import Collection, Sequence

from triage.observe.matching import Scan
from triage.paste import Error, Line, Paste


def split_errors(paste: Paste, scan: Scan, symptoms: Collection[str]) -> tuple[Error | None, tuple[Line, ...]]:
    """The first error that is not noise or fallout, and the lines of fallout."""
    noise = {hit.line for hit in scan.with_role("noise")}
    errors = [error for error in paste.errors if error.line not in noise]
    follows = {hit.line: hit.signature.owner for hit in scan.with_role("fallout") if hit.line.kind != "prose"}
    fallout = [line for line, earlier in follows.items() if earlier in symptoms]
    errors = [error for error in errors if error.line not in fallout]
    roots: Sequence[Error] = [error for error in errors if follows.get(error.line) != "error"]
    first = next(iter(roots or errors), None)
    if first:
        fallout += [line for line, earlier in follows.items() if earlier == "error" and line != first.line and roots]
        fallout += [error.line for error in errors if error is not first and error.line in follows]
    return first, tuple(sorted(set(fallout), key=lambda line: (line.source or "", line.number, line.text)))

"""Cases as JSON Lines, out and in again without loss."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from triage.errors import TriageError
from triage.team import library
from triage.team.cases import ID_PATTERN, TIME_PATTERN, TeamCase, now, storable


class _Exported(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    id: str = Field(pattern=ID_PATTERN)
    text: str
    cause: str
    fix: str
    title: str = ""
    source: str = ""
    draft: bool = False
    created: str = Field(default_factory=now, pattern=TIME_PATTERN)
    updated: str = Field(default_factory=now, pattern=TIME_PATTERN)


def export_lines() -> Iterator[str]:
    for case in library.everything():
        yield json.dumps({"id": case.id, **asdict(case)}, ensure_ascii=False) + "\n"


def _case(line: bytes) -> TeamCase:
    try:
        case = TeamCase(**_Exported.model_validate_json(line).model_dump())
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"])) or "JSON"
        raise TriageError("bad-request", field=repr(field[:60]), problem=first["msg"]) from None
    # A team's page may be missing where the cases are restored, and they must come through all the same.
    return storable(case) if library.TEAM_ID.fullmatch(case.cause) else library.preview(case)


def import_lines(lines: Iterable[bytes]) -> tuple[int, int]:
    """How many cases were added, and how many were there already. One bad line stops it before anything is stored."""
    found = {}
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                case = _case(line.removeprefix(b"\xef\xbb\xbf"))
            except TriageError as error:
                raise TriageError("import-bad-line", line=number, problem=error) from None
            found[case.id] = case
    added = len(library.open_store().add(list(found.values()))) if found else 0
    return added, len(found) - added

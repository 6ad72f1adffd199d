"""A new page for a cause, which passes `triage kb check` as it stands."""

import re
from pathlib import Path

from triage.errors import TriageError

_ID = re.compile(r"(team\.)?[a-z0-9]+(-[a-z0-9]+)*")
_PAGE = Path(__file__).with_name("new-page.md")


def write_page(folder: Path, cause_id: str, family: str) -> Path:
    for name in (cause_id, family):
        if not _ID.fullmatch(name):
            raise TriageError("page-bad-id", id=repr(name[:80]))
    if taken := next((folder / "causes").rglob(f"{cause_id}.md"), None):
        raise TriageError("page-exists", path=taken)
    path = folder / "causes" / family / f"{cause_id}.md"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(_PAGE.read_text("utf-8").replace("$ID", cause_id), "utf-8")
    except OSError as error:
        raise TriageError("cannot-write", file=path, reason=error.strerror) from None
    return path

"""Where the shipped data and a team's own pages are."""

import os
from pathlib import Path

from triage.errors import TriageError

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(name: str) -> Path:
    """`kb` or `templates`: inside the package in a wheel, beside it in a checkout."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


def kb_folders() -> tuple[Path, ...]:
    """The built-in knowledge base, then the folders that `TRIAGE_KB` adds."""
    added = [Path(part).expanduser() for part in os.environ.get("TRIAGE_KB", "").split(os.pathsep) if part]
    for folder in added:
        if not folder.is_dir():
            raise TriageError("kb-folder-missing", folder=folder)
    return (shipped("kb"), *added)

"""The index of the built-in knowledge and `TRIAGE_KB`, opened once a process."""

import threading
from pathlib import Path

from triage.index.cache import open_index
from triage.index.index import Index
from triage.knowledge.locations import kb_folders

_indexes: dict[tuple[Path, ...], Index] = {}
_opening = threading.Lock()


def default_index() -> Index:
    folders = kb_folders()
    with _opening:
        if folders not in _indexes:
            _indexes[folders] = open_index(folders)
        return _indexes[folders]

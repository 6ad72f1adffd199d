"""Where the store is, found without opening or creating it."""

import os
from pathlib import Path

_FILE = "cases.sqlite3"


def location() -> str | Path:
    """The URL of a PostgreSQL database, or the path of an SQLite file."""
    if url := os.environ.get("TRIAGE_DATABASE_URL"):
        return url
    if folder := os.environ.get("TRIAGE_DATA_DIR"):
        return Path(folder).expanduser().absolute() / _FILE
    import platformdirs

    return platformdirs.user_data_path("triage", appauthor=False) / _FILE


def has_store() -> bool:
    where = location()
    return isinstance(where, str) or os.path.exists(where)  # noqa: PTH110 - Path.exists raises for a closed folder

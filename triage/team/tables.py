"""The schema as the code uses it. `migrations/` builds it, and a test keeps the two the same."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Boolean, Column, Index, Integer, LargeBinary, MetaData, Table, Text
from sqlalchemy.types import UserDefinedType

SCHEMA = "0001"
metadata = MetaData()


class HalfVector(UserDefinedType[str]):
    """pgvector's type, of any length, written as text. Null in SQLite."""

    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return "halfvec"


# One row. Every write updates it first, which puts the writes of all replicas in one order.
state = Table(
    "triage_state",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("revision", BigInteger, nullable=False),
    Column("accepted", BigInteger, nullable=False),  # how many cases are not drafts
)
cases = Table(
    "triage_cases",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    *(Column(name, Text, nullable=False) for name in ("text", "cause", "fix", "title", "source", "created", "updated")),
    Column("draft", Boolean, nullable=False),
    Index("triage_cases_by_revision", "revision", unique=True),
    Index("triage_cases_by_cause", "cause", "draft", "revision"),
)
# Threads that were imported once, so that a draft that was turned down does not come back.
imported = Table("triage_imported", metadata, Column("id", Text, primary_key=True))

# The rest is derived from the cases, once for each encoder in use.
spaces = Table(
    "triage_spaces",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),  # every case up to this one has its vectors
    Column("layout", Text, nullable=False),  # changes whenever the centres do
    Column("centres", LargeBinary, nullable=False),
)
vectors = Table(
    "triage_vectors",
    metadata,
    Column("space", Text, primary_key=True),
    Column("cell", Integer, primary_key=True),
    Column("view", Integer, primary_key=True),
    Column("case_id", Text, primary_key=True),
    Column("cause", Text, nullable=False),
    Column("packed", LargeBinary, nullable=False),
    Column("embedding", HalfVector),
    Index("triage_vectors_by_case", "case_id", "space"),
    sqlite_with_rowid=False,  # keeps a cell's rows together on disk
)
readings = Table(
    "triage_readings",
    metadata,
    Column("case_id", Text, primary_key=True),
    Column("space", Text, primary_key=True),
    Column("traits", JSON, nullable=False),
)

"""Cases, and the vectors that find them."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Integer, LargeBinary, Text

from triage.team.tables import HalfVector

revision = "0001"
down_revision = None


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute("CREATE EXTENSION IF NOT EXISTS vector")
    state = op.create_table(
        "triage_state",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("revision", BigInteger, nullable=False),
        Column("accepted", BigInteger, nullable=False),
    )
    op.bulk_insert(state, [{"id": 1, "revision": 0, "accepted": 0}])
    words = ("text", "cause", "fix", "title", "source", "created", "updated")
    op.create_table(
        "triage_cases",
        Column("id", Text, primary_key=True),
        Column("revision", BigInteger, nullable=False),
        *(Column(name, Text, nullable=False) for name in words),
        Column("draft", Boolean, nullable=False),
    )
    op.create_index("triage_cases_by_revision", "triage_cases", ["revision"], unique=True)
    op.create_index("triage_cases_by_cause", "triage_cases", ["cause", "draft", "revision"])
    op.create_table("triage_imported", Column("id", Text, primary_key=True))
    op.create_table(
        "triage_spaces",
        Column("id", Text, primary_key=True),
        Column("revision", BigInteger, nullable=False),
        Column("layout", Text, nullable=False),
        Column("centres", LargeBinary, nullable=False),
    )
    op.create_table(
        "triage_vectors",
        Column("space", Text, primary_key=True),
        Column("cell", Integer, primary_key=True),
        Column("view", Integer, primary_key=True),
        Column("case_id", Text, primary_key=True),
        Column("cause", Text, nullable=False),
        Column("packed", LargeBinary, nullable=False),
        Column("embedding", HalfVector),
        sqlite_with_rowid=False,
    )
    op.create_index("triage_vectors_by_case", "triage_vectors", ["case_id", "space"])
    op.create_table(
        "triage_readings",
        Column("case_id", Text, primary_key=True),
        Column("space", Text, primary_key=True),
        Column("traits", JSON, nullable=False),
    )

"""Alembic runs this inside the transaction that `triage.team.database` opened."""

from alembic import context

context.configure(
    connection=context.config.attributes["connection"], version_table="triage_schema", transactional_ddl=True
)
context.run_migrations()

"""Connections to SQLite or PostgreSQL, at the right schema, with every failure as one sentence."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from triage.errors import TriageError
from triage.team.tables import SCHEMA

T = TypeVar("T")
_LOCK_WAIT_SECONDS = 20
# After a failed connection, requests do not each wait for their own time-out.
_RETRY_AFTER_SECONDS = 2
# A frozen server keeps its connections open, so no time-out of the driver's ends the wait.
_ANSWER_SECONDS = 8
_NO_ANSWER = "the server does not answer"
_POSTGRES_DEFAULTS = {"connect_timeout": "2", "tcp_user_timeout": "5000", "keepalives_idle": "5"}
_MIGRATION_LOCK = 0x747269616765  # any number that all replicas share
_MIGRATING = threading.Lock()  # Alembic's context is global
_VERSION = text("SELECT version_num FROM triage_schema")


def _sqlite(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": _LOCK_WAIT_SECONDS}, max_overflow=-1, hide_parameters=True)

    @event.listens_for(engine, "do_connect")
    def create_privately(*_: Any) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: Any) -> None:
        # The journal stays the default one: WAL is unsafe on the network file systems that hold clusters' homes.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA secure_delete = ON")

    return engine


def _postgres(given: str) -> Engine:
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise TriageError("store-bad-url") from None
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise TriageError("store-bad-url")
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    try:
        return create_engine(url, pool_pre_ping=True, pool_timeout=5, hide_parameters=True)
    except ImportError:
        raise TriageError("store-driver") from None


def _reason(error: Exception) -> str:
    """The driver's first line. The rest may quote a case."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return (str(cause) or type(cause).__name__).splitlines()[0][:200]


def check_schema(found: str) -> None:
    if found > SCHEMA:
        raise TriageError("store-too-new", found=found, known=SCHEMA)


class Database:
    def __init__(self, where: str | Path) -> None:
        self.is_postgres = isinstance(where, str)
        self._engine = _postgres(where) if isinstance(where, str) else _sqlite(where)
        self._is_current = False
        self._outage = (0.0, "")  # until when, and why
        self._overdue: Future[Any] | None = None

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Connection]:
        """Committed, and on disk, when the block ends."""
        try:
            with self._connect() as connection:
                if not self._is_current:
                    self._migrate(connection)
                with connection.begin():
                    self._begin(connection, write)
                    check_schema(connection.execute(_VERSION).scalar_one())  # a newer replica may have migrated
                    yield connection
        except SQLAlchemyError as error:
            self._is_current = False
            raise TriageError("store-down", reason=_reason(error)) from None

    def promptly(self, work: Callable[[], T]) -> T:
        """The result of `work`. If the server keeps it waiting, the store counts as down until `work` ends."""
        if not self.is_postgres:
            return work()
        outcome: Future[T] = Future()

        def run() -> None:
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=run, daemon=True).start()  # an executor's threads would hold up the exit
        if not wait([outcome], _ANSWER_SECONDS).done:
            self._overdue = outcome
            raise TriageError("store-down", reason=_NO_ANSWER)
        return outcome.result()

    def _connect(self) -> Connection:
        if self._overdue and not self._overdue.done():
            raise TriageError("store-down", reason=_NO_ANSWER)
        until, reason = self._outage
        if time.monotonic() >= until:
            try:
                return self._engine.connect()
            except (SQLAlchemyError, OSError) as error:
                reason = _reason(error)
                self._outage = time.monotonic() + _RETRY_AFTER_SECONDS, reason
        raise TriageError("store-down", reason=reason)

    def _begin(self, connection: Connection, write: bool) -> None:
        if not self.is_postgres:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
        elif write:
            connection.exec_driver_sql(
                f"SET LOCAL lock_timeout = '{_LOCK_WAIT_SECONDS}s'; SET LOCAL synchronous_commit = on;"
                # A replica that freezes in the middle of a write must not hold up the others for ever.
                f"SET LOCAL idle_in_transaction_session_timeout = '{_LOCK_WAIT_SECONDS // 2}s'",
                execution_options={"no_parameters": True},
            )

    def _migrate(self, connection: Connection) -> None:
        with connection.begin():
            found = connection.scalar(_VERSION) if inspect(connection).has_table("triage_schema") else None
        check_schema(found or "")
        if found != SCHEMA:
            from alembic.command import upgrade
            from alembic.config import Config

            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "triage.team:migrations")
            with _MIGRATING, connection.begin():
                self._begin(connection, write=True)
                if self.is_postgres:
                    connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
                upgrade(config, "head")
        self._is_current = True

"""Finding stored cases by their vectors, and keeping those vectors in step with the cases."""

import threading
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, true, update

from triage.team.cases import TeamCase, new_id
from triage.team.cells import Cells, unpack
from triage.team.database import Database
from triage.team.reading import Reader, Reading
from triage.team.tables import cases, readings, spaces, state, vectors

CASE_COLUMNS = [cases.c[each.name] for each in fields(TeamCase)]
# About a second's work: what one diagnosis may spend on a rebuild, and what one transaction holds.
BATCH = 200

_PROGRESS = select(state.c.revision, state.c.accepted, spaces.c.revision.label("done"), spaces.c.layout).select_from(
    state.outerjoin(spaces, spaces.c.id == bindparam("space"))
)
_FOUND = (
    select(*CASE_COLUMNS, readings.c.traits, vectors.c.view, vectors.c.packed)
    .join_from(cases, readings, readings.c.case_id == cases.c.id)
    # Given a bare `space`, SQLite takes the primary key for selective and reads every vector.
    .join(vectors, (vectors.c.case_id == cases.c.id) & (vectors.c.space.concat("") == readings.c.space))
    .where(cases.c.id.in_(bindparam("ids", expanding=True)), readings.c.space == bindparam("space"))
    .order_by(cases.c.revision.desc())
)


@dataclass(frozen=True)
class Neighbours:
    found: list[tuple[TeamCase, Reading]]  # the last edited first
    among: int  # the size of the store
    is_complete: bool  # false while vectors are being rebuilt


def case_of(row: Sequence[Any]) -> TeamCase:
    return TeamCase(*row[: len(CASE_COLUMNS)])


class Search:
    def __init__(self, database: Database, reader: Reader) -> None:
        self._database, self._reader, self._space = database, reader, reader.space
        self._cells = Cells(self._space, is_postgres=database.is_postgres)
        self._catching_up = threading.Lock()

    def _progress(self, connection: Connection) -> Any:
        return connection.execute(_PROGRESS, {"space": self._space}).one()

    def neighbours(self, probes: Sequence[Reading], left_out: Collection[str] = ()) -> Neighbours:
        """The nearest case of each of the nearest causes. Causes in `left_out` take no other's place."""
        found = self._neighbours(probes, left_out)
        if found.is_complete or not self._catching_up.acquire(blocking=False):
            return found
        try:
            self.catch_up()
        finally:
            self._catching_up.release()
        return self._neighbours(probes, left_out)

    def _neighbours(self, probes: Sequence[Reading], left_out: Collection[str]) -> Neighbours:
        with self._database.transaction() as connection:
            progress = self._progress(connection)
            ids = {
                case_id
                for probe in (probes if progress.layout else ())
                for view, vector in probe.vectors.items()
                for case_id in self._cells.nearest(connection, progress.layout, view, vector, left_out)
            }
            rows = connection.execute(_FOUND, {"ids": list(ids), "space": self._space}).all() if ids else []
        by_case = defaultdict(list)
        for row, vector in zip(rows, unpack([row.packed for row in rows]) if rows else (), strict=True):
            by_case[row.id].append((row, vector))
        found = []
        for views in by_case.values():
            row = views[0][0]
            lang, error, symptoms = row.traits
            found.append((case_of(row), Reading({r.view: v for r, v in views}, lang, error, tuple(symptoms))))
        return Neighbours(found, progress.accepted, (progress.done or 0) >= progress.revision)

    def forget(self, connection: Connection, case_id: str) -> None:
        for table in (vectors, readings):
            connection.execute(delete(table).where(table.c.case_id == case_id))

    def note(self, connection: Connection, since: int, until: int, read: Sequence[tuple[str, str, Reading]]) -> None:
        """Add the vectors of the revisions after `since`, unless earlier ones still wait for theirs."""
        progress = self._progress(connection)
        if (progress.done or 0) != since:
            return
        layout = progress.layout or self._open_space(connection)
        self._cells.add(connection, layout, read)
        if read:
            rows = [{"case_id": i, "space": self._space, "traits": [r.lang, r.error, r.symptoms]} for i, _, r in read]
            connection.execute(insert(readings), rows)
        connection.execute(update(spaces).where(spaces.c.id == self._space).values(revision=until))

    def _open_space(self, connection: Connection) -> str:
        # The last space stays, for the replicas that still run the old encoder during an upgrade.
        for old in connection.scalars(select(spaces.c.id).order_by(spaces.c.revision.desc())).all()[1:]:
            connection.execute(delete(spaces).where(spaces.c.id == old))
            for table in (vectors, readings):
                connection.execute(delete(table).where(table.c.space == old))
        layout = new_id()
        connection.execute(insert(spaces).values(id=self._space, revision=0, layout=layout, centres=b""))
        return layout

    def catch_up(self) -> int:
        """Encode one batch of the cases that this encoder has not seen. Gives how many revisions are left."""
        with self._database.transaction() as connection:
            progress = self._progress(connection)
            since = progress.done or 0
            pending = (cases.c.revision > since) & (cases.c.revision <= progress.revision) & (cases.c.draft != true())
            columns = cases.c.id, cases.c.cause, cases.c.text, cases.c.revision
            rows = connection.execute(select(*columns).where(pending).order_by(cases.c.revision).limit(BATCH)).all()
        until = rows[-1].revision if len(rows) == BATCH else progress.revision
        if until > since:
            read = {row.revision: (row.id, row.cause, self._reader.read(row.text)) for row in rows}  # with no lock held
            with self._database.transaction(write=True) as connection:
                connection.execute(select(state).with_for_update())
                unchanged = connection.scalars(select(cases.c.revision).where(cases.c.revision.in_(read)))
                self.note(connection, since, until, [read[revision] for revision in unchanged])
        return int(progress.revision - until)

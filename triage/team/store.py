"""The cases in the database. It stores what it is given; `library` decides what is fit to store."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, delete, false, func, insert, or_, select, update

from triage.errors import TriageError
from triage.knowledge.records import TEAM_PREFIX
from triage.team.cases import TeamCase
from triage.team.database import Database
from triage.team.reading import Reader, Reading
from triage.team.search import BATCH, CASE_COLUMNS, Search, case_of
from triage.team.tables import cases, imported, state


def _lock(connection: Connection) -> int:
    """Wait for the other writers, and give the last revision."""
    revision: int = connection.execute(select(state.c.revision).with_for_update()).scalar_one()
    return revision


def _get(connection: Connection, case_id: str) -> TeamCase:
    row = case_id.isprintable() and connection.execute(select(*CASE_COLUMNS).where(cases.c.id == case_id)).first()
    if not row:
        raise TriageError("no-such-case", id=repr(case_id[:60]))
    return case_of(row)


class Store:
    def __init__(self, where: str | Path, reader: Reader) -> None:
        self.database, self._reader = Database(where), reader
        self.search = Search(self.database, reader)

    def _read(self, given: Sequence[TeamCase]) -> dict[str, Reading]:
        return {case.id: self._reader.read(case.text) for case in given if not case.draft}

    def _insert(self, connection: Connection, last: int, new: Sequence[TeamCase], read: dict[str, Reading]) -> None:
        connection.execute(insert(cases), [{**asdict(case), "revision": at} for at, case in enumerate(new, last + 1)])
        accepted = [(case.id, case.cause, read[case.id]) for case in new if not case.draft]
        connection.execute(update(state).values(revision=last + len(new), accepted=state.c.accepted + len(accepted)))
        self.search.note(connection, last, last + len(new), accepted)

    def _remove(self, connection: Connection, case: TeamCase) -> None:
        self.search.forget(connection, case.id)
        connection.execute(delete(cases).where(cases.c.id == case.id))
        connection.execute(update(state).values(accepted=state.c.accepted - int(not case.draft)))

    def add(self, given: Sequence[TeamCase], *, once: bool = False) -> list[TeamCase]:
        """Gives those whose id was new. With `once`, an id also stays taken after its case is deleted."""
        added: list[TeamCase] = []
        for start in range(0, len(given), BATCH):
            batch = {case.id: case for case in given[start : start + BATCH]}
            read = self._read(list(batch.values()))
            with self.database.transaction(write=True) as connection:
                last = _lock(connection)
                for table in (cases, imported) if once else (cases,):
                    for taken in connection.scalars(select(table.c.id).where(table.c.id.in_(list(batch)))):
                        del batch[taken]
                if batch:
                    self._insert(connection, last, list(batch.values()), read)
                if batch and once:
                    connection.execute(insert(imported), [{"id": case_id} for case_id in batch])
            added += batch.values()
        return added

    def change(self, case_id: str, edit: Callable[[TeamCase], TeamCase]) -> TeamCase:
        """`edit` runs with no lock held, and again if someone else changed the case meanwhile."""
        while True:
            before = self.get(case_id)
            after = edit(before)
            read = self._read([after])
            with self.database.transaction(write=True) as connection:
                last = _lock(connection)
                if _get(connection, case_id) == before:
                    self._remove(connection, before)
                    self._insert(connection, last, [after], read)
                    return after

    def delete(self, case_id: str) -> None:
        with self.database.transaction(write=True) as connection:
            _lock(connection)
            self._remove(connection, _get(connection, case_id))

    def get(self, case_id: str) -> TeamCase:
        with self.database.transaction() as connection:
            return _get(connection, case_id)

    def page(
        self, *, limit: int, offset: int = 0, cause: str = "", draft: bool | None = None, words: str = ""
    ) -> tuple[list[TeamCase], int]:
        """The last edited first, and how many there are in all."""
        searched = cases.c.title, cases.c.cause, cases.c.fix, cases.c.text
        wanted: list[ColumnElement[bool]] = [
            or_(*(column.icontains(word, autoescape=True) for column in searched)) for word in words.split()[:10]
        ]
        wanted += [cases.c.cause == cause] if cause else []
        wanted += [cases.c.draft == draft] if draft is not None else []
        chosen = select(*CASE_COLUMNS).where(*wanted).order_by(cases.c.revision.desc()).limit(limit).offset(offset)
        with self.database.transaction() as connection:
            total = connection.execute(select(func.count()).select_from(cases).where(*wanted)).scalar_one()
            return [case_of(row) for row in connection.execute(chosen)], total

    def everything(self) -> Iterator[TeamCase]:
        """In the order of writing, a batch a transaction. A case that is edited meanwhile comes again, as edited."""
        last = 0
        while True:
            later = select(*CASE_COLUMNS, cases.c.revision).where(cases.c.revision > last)
            with self.database.transaction() as connection:
                rows = connection.execute(later.order_by(cases.c.revision).limit(BATCH)).all()
            if not rows:
                return
            yield from map(case_of, rows)
            last = rows[-1].revision

    def titles(self, cause: str | None = None) -> dict[str, str]:
        """The team's own causes, or one of them, each under the title of its longest-standing case."""
        wanted = cases.c.cause == cause if cause else cases.c.cause.startswith(TEAM_PREFIX)
        firsts = select(func.min(cases.c.revision)).where(wanted, cases.c.draft == false()).group_by(cases.c.cause)
        chosen = select(cases.c.cause, cases.c.title).where(cases.c.revision.in_(firsts)).order_by(cases.c.cause)
        with self.database.transaction() as connection:
            return {row.cause: row.title or row.cause for row in connection.execute(chosen)}

"""An inverted-file index kept in the database itself, so that it commits with the cases and needs no loading.

Each vector lies in the cell with the nearest centre, and a search reads only the few nearest cells. A cell that grows
too large is split in two, so there is never a training step.
"""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from sqlalchemy import Connection, bindparam, func, insert, select, text, update

from triage.index.encoder import Floats, unit
from triage.team.cases import new_id
from triage.team.reading import Reading
from triage.team.tables import spaces, vectors

# Their product bounds the rows that a search reads. `benchmarks/team_scale.py` measures what it misses.
_MOST_IN_CELL = 96
_CELLS_SEARCHED = 8
_SPLIT_ROUNDS = 3
_CAUSES_FOUND = 6

_IN_CELLS = "FROM triage_vectors WHERE space = :space AND cell IN :cells AND view = :view"
_ROWS = text(f"SELECT case_id, cause, packed {_IN_CELLS}").bindparams(bindparam("cells", expanding=True))
_NEAREST_OF_EACH_CAUSE = text(
    "SELECT case_id, cause FROM (SELECT DISTINCT ON (cause) case_id, cause,"
    f" embedding <#> CAST(:vector AS halfvec) AS distance {_IN_CELLS} ORDER BY cause, distance) AS nearest"
    " ORDER BY distance LIMIT :most"
).bindparams(bindparam("cells", expanding=True))
_MOVE = text(
    "UPDATE triage_vectors SET cell = :new WHERE space = :space AND cell = :old AND view = :view AND case_id = :id"
)


def pack(vector: Floats) -> bytes:
    """A byte a dimension. Only the direction matters."""
    return bytes(np.rint(vector * (127 / max(float(np.abs(vector).max()), 1e-12))).astype(np.int8))


def unpack(packed: Sequence[bytes]) -> Floats:
    return unit(np.frombuffer(b"".join(packed), np.int8).reshape(len(packed), -1).astype(np.float32))


def _literal(vector: Floats) -> str:
    """For pgvector. Whole thousandths are quicker to print than fractions, and rank the same."""
    return str(np.rint(vector * 1000).astype(int).tolist())


def _halves(members: Floats) -> tuple[Any, Any]:
    """Places of two equal groups, parted across the direction of the widest spread. Equal vectors are parted too."""
    centred = members - members.mean(axis=0)
    direction = centred[np.linalg.norm(centred, axis=1).argmax()]
    for _ in range(_SPLIT_ROUNDS):
        direction = unit((centred @ direction) @ centred)
    order = np.argsort(centred @ direction, kind="stable")
    return order[: len(order) // 2], order[len(order) // 2 :]


class Cells:
    def __init__(self, space: str, *, is_postgres: bool) -> None:
        self._space, self._is_postgres = space, is_postgres
        self._known: tuple[str, Floats] | None = None

    def _centres(self, connection: Connection, layout: str, dimensions: int) -> Floats:
        known = self._known
        if known is None or known[0] != layout:
            row = connection.execute(select(spaces.c.layout, spaces.c.centres).where(spaces.c.id == self._space)).one()
            flat = np.frombuffer(row.centres, np.int8).astype(np.float32)
            known = self._known = row.layout, unit(flat.reshape(-1, dimensions))
        return known[1]

    def nearest(
        self, connection: Connection, layout: str, view: int, vector: Floats, left_out: Collection[str]
    ) -> list[str]:
        """The id of the nearest case of each of the nearest causes."""
        cells = np.argsort(-(self._centres(connection, layout, len(vector)) @ vector))[:_CELLS_SEARCHED]
        where, most = {"space": self._space, "cells": cells.tolist(), "view": view}, _CAUSES_FOUND + len(left_out)
        if not len(cells):
            return []
        if self._is_postgres:
            found = connection.execute(_NEAREST_OF_EACH_CAUSE, {**where, "vector": _literal(vector), "most": most})
            return [row.case_id for row in found]
        rows = connection.execute(_ROWS, where).all()
        by_cause: dict[str, str] = {}
        for place in np.argsort(-(unpack([row[2] for row in rows]) @ vector)).tolist() if rows else ():
            by_cause.setdefault(rows[place][1], rows[place][0])
            if len(by_cause) == most:
                break
        return list(by_cause.values())

    def add(self, connection: Connection, layout: str, read: Sequence[tuple[str, str, Reading]]) -> None:
        """Takes each case's id, cause and reading."""
        new = [(case_id, cause, *each) for case_id, cause, reading in read for each in reading.vectors.items()]
        if not new:
            return
        stacked = np.stack([vector for *_, vector in new])
        before = self._centres(connection, layout, stacked.shape[1])
        centres = before if len(before) else stacked[:1]
        cells = (stacked @ centres.T).argmax(axis=1).tolist()
        rows = [
            {"space": self._space, "cell": cell, "view": view, "case_id": case_id, "cause": cause}
            | {"packed": pack(vector), "embedding": _literal(vector) if self._is_postgres else None}
            for cell, (case_id, cause, view, vector) in zip(cells, new, strict=True)
        ]
        connection.execute(insert(vectors), rows)
        grown = select(vectors.c.cell).where(vectors.c.space == self._space, vectors.c.cell.in_(set(cells)))
        full = list(connection.scalars(grown.group_by(vectors.c.cell).having(func.count() > _MOST_IN_CELL)))
        while full:
            centres = self._split(connection, full.pop(), centres, full)
        if centres is not before:
            changed = {"layout": new_id(), "centres": b"".join(map(pack, centres))}
            connection.execute(update(spaces).where(spaces.c.id == self._space).values(changed))

    def _split(self, connection: Connection, cell: int, centres: Floats, full: list[int]) -> Floats:
        """Gives the new centres, and adds to `full` each half that is still too large."""
        columns = vectors.c.case_id, vectors.c.view, vectors.c.packed
        rows = connection.execute(select(*columns).where(vectors.c.space == self._space, vectors.c.cell == cell)).all()
        members, added = unpack([row.packed for row in rows]), len(centres)
        stay, leave = _halves(members)
        centres = np.vstack([centres, unit(members[leave].mean(axis=0))])
        centres[cell] = unit(members[stay].mean(axis=0))
        homes = np.full(len(rows), cell)
        homes[leave] = added
        if len(leave) > _MOST_IN_CELL:
            full += [cell, added]
        else:  # a search starts from the nearest centre, so a vector goes there unless its own is as near
            cosines = members @ centres.T
            is_settled = cosines[np.arange(len(rows)), homes] >= cosines.max(axis=1) - 1e-3
            homes = np.where(is_settled, homes, cosines.argmax(axis=1))
        moves = [
            {"space": self._space, "old": cell, "new": home, "view": row.view, "id": row.case_id}
            for row, home in zip(rows, homes.tolist(), strict=True)
            if home != cell
        ]
        if moves:
            connection.execute(_MOVE, moves)
        return centres

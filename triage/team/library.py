"""What the command line and the service do with a team's cases. Reading never creates a store."""

import os
import re
import threading
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from triage.errors import TriageError
from triage.index.default import default_index
from triage.knowledge.records import TEAM_PREFIX, Cause, Fix, Knowledge, Page
from triage.messages import LANGUAGES, say
from triage.paste import mask
from triage.team.cases import TeamCase, now, storable
from triage.team.location import has_store, location
from triage.team.reading import Reader

if TYPE_CHECKING:
    from triage.team.store import Store

TEAM_ID = re.compile(r"team\.[a-z0-9]+(-[a-z0-9]+)*")
_CASES_ON_A_PAGE = 20

_stores: dict[tuple[int, str | Path], "Store"] = {}
_opening = threading.Lock()


def open_store() -> "Store":
    """One for each process, since a connection does not survive a fork."""
    from triage.team.store import Store

    key = os.getpid(), location()
    with _opening:
        if key not in _stores:
            _stores[key] = Store(key[1], Reader(default_index()))
        return _stores[key]


def close_stores() -> None:
    with _opening:
        while _stores:
            _stores.popitem()[1].database.close()


def _holding(case_id: str) -> "Store":
    if not has_store():
        raise TriageError("no-such-case", id=repr(case_id[:60]))
    return open_store()


def own_causes(cause: str | None = None) -> dict[str, str]:
    """The titles of the causes that stored cases name and no page describes."""
    titles = open_store().titles(cause) if has_store() else {}
    return {cause_id: title for cause_id, title in titles.items() if cause_id not in default_index().knowledge.causes}


def preview(case: TeamCase) -> TeamCase:
    """The case as it would be stored."""
    case = storable(case)
    if not case.cause or case.cause in default_index().knowledge.causes:
        return case
    if not TEAM_ID.fullmatch(case.cause):
        raise TriageError("case-bad-cause", cause=repr(case.cause))
    if title := case.title or own_causes(case.cause).get(case.cause):
        return replace(case, title=title)
    raise TriageError("case-without-title", cause=case.cause)


def save(case: TeamCase) -> TeamCase:
    case = preview(case)
    return case if open_store().add([case]) else edit(case.id, editable(case))


def editable(case: TeamCase) -> dict[str, Any]:
    return {name: getattr(case, name) for name in ("text", "cause", "fix", "title", "source", "draft")}


def edit(case_id: str, changes: Mapping[str, Any]) -> TeamCase:
    return _holding(case_id).change(case_id, lambda case: preview(replace(case, **changes, updated=now())))


def get(case_id: str) -> TeamCase:
    return _holding(case_id).get(case_id)


def delete(case_id: str) -> None:
    _holding(case_id).delete(case_id)


def page(
    *, limit: int, offset: int = 0, cause: str = "", draft: bool | None = None, words: str = ""
) -> tuple[list[TeamCase], int]:
    if not has_store():
        return [], 0
    return open_store().page(limit=limit, offset=offset, cause=mask(cause), draft=draft, words=mask(words))


def everything() -> Iterator[TeamCase]:
    return open_store().everything() if has_store() else iter(())


def knowledge_with(cause_id: str) -> Knowledge:
    """For reading only: where the cause lives in the store alone, a page is made of its latest cases."""
    knowledge = default_index().knowledge
    is_stored = cause_id not in knowledge.causes and TEAM_ID.fullmatch(cause_id)
    title = own_causes(cause_id).get(cause_id) if is_stored else None
    if title is None:
        return knowledge
    solved, _ = page(limit=_CASES_ON_A_PAGE, cause=cause_id, draft=False)
    fixes = tuple(map(Fix, dict.fromkeys(case.fix for case in solved)))
    pages = {lang: Page(title, say("team.mechanism", lang), say("team.check", lang), fixes) for lang in LANGUAGES}
    sources = tuple(dict.fromkeys(case.source for case in solved if case.source))
    cause = Cause(cause_id, TEAM_PREFIX.rstrip("."), None, {}, {}, pages, sources)
    return replace(knowledge, causes={**knowledge.causes, cause_id: cause})

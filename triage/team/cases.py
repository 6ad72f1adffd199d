"""A team's case, and what makes one fit to store."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timezone

from triage.errors import TriageError
from triage.paste import Line, mask, read_paste

MOST_CHARS = {"text": 50_000, "fix": 10_000, "title": 200, "source": 500, "cause": 80}
ID_PATTERN = r"^[A-Za-z0-9_-]{1,40}$"
TIME_PATTERN = r"^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}Z$"
_LINE_BREAK = re.compile(r"\r\n?|\n")
_WEB_ADDRESS = re.compile(r"https?://[^\s<>\"]+")
# The reader tells a traceback's rows by their indent, which its lines no longer have.
_INDENTS = {"frame": "  ", "source": "    "}
_KEPT_FIRST = ("error", "prose", "frame", "source")
_HEADLINE_CHARS = 100


def now() -> str:
    return datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


def new_id() -> str:
    return os.urandom(8).hex()


@dataclass(frozen=True)
class TeamCase:
    text: str
    cause: str
    fix: str
    title: str = ""
    source: str = ""  # the address of a ticket or thread
    draft: bool = False  # proposed by an import, and unused until accepted
    id: str = field(default_factory=new_id)
    created: str = field(default_factory=now)
    updated: str = field(default_factory=now)

    @property
    def headline(self) -> str:
        """The title, or else the line that says most."""
        lines = [line.strip() for line in self.text.split("\n") if line.strip()]
        said = lines[-1] if lines[0].startswith("Traceback") else lines[0]
        return self.title or said[:_HEADLINE_CHARS]


def masked(text: str) -> str:
    """A key is recognised as a whole block or, where its header is lost, line by line."""
    return "\n".join(map(mask, mask(_LINE_BREAK.sub("\n", text)).split("\n"))).strip("\n").rstrip()


def text_of(lines: Iterable[Line]) -> str:
    """A read paste as text again, within the limit: errors and the person's words first, then the log's end."""
    rows = [(line, _INDENTS.get(line.kind, "") * (not line.text.startswith("Traceback"))) for line in lines]
    room, kept = MOST_CHARS["text"], {}
    for place in sorted(range(len(rows)), key=lambda at: (rows[at][0].kind not in _KEPT_FIRST, -at)):
        line, indent = rows[place]
        if len(text := indent + line.text) < room:
            kept[place] = text
            room -= len(text) + 1
    return "\n".join(kept[place] for place in sorted(kept))


def storable(case: TeamCase) -> TeamCase:
    """Exactly what is stored: masked, and with a long log cut to the lines that matter."""
    text = case.text
    if len(text) > MOST_CHARS["text"] or len(masked(text)) > MOST_CHARS["text"]:
        text = text_of(read_paste(text).lines)
    case = replace(
        case,
        text=masked(text),
        cause=mask(case.cause).strip(),
        fix=masked(case.fix),
        title=" ".join(masked(case.title).split()),
        source=mask(case.source).strip(),
    )
    for name, most in MOST_CHARS.items():
        if len(getattr(case, name)) > most:
            raise TriageError("case-too-long", field=name, most=most)
    for name in ("text",) if case.draft else ("text", "cause", "fix"):
        if not getattr(case, name):
            raise TriageError(f"case-without-{name}")
    if case.source and not _WEB_ADDRESS.fullmatch(case.source):
        raise TriageError("case-bad-source")
    read_paste(case.text)  # refuses what could never be matched
    return case

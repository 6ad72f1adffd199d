"""`triage import`: draft cases from a team's old threads."""

from collections.abc import Iterator
from pathlib import Path

import click

from triage.cli.cases import list_line, tell
from triage.errors import TriageError
from triage.team.cases import TeamCase

# A file is held in memory, as JSON must be.
_MOST_BYTES = 500 << 20


def _files(names: tuple[str, ...]) -> Iterator[str]:
    for name in names:
        if Path(name).is_dir():
            yield from (str(path) for path in sorted(Path(name).rglob("*")) if path.suffix in (".txt", ".md", ".json"))
        else:
            yield name


def _read(name: str) -> str:
    from triage.paste.decode import text_blocks

    with click.open_file(name, "rb") as stream:
        return "".join(text_blocks(stream, _MOST_BYTES, None))  # type: ignore[arg-type]


@click.command("import")
@click.argument("files", nargs=-1, required=True)
def command(files: tuple[str, ...]) -> None:
    """Propose a draft case for each solved thread in FILES. `triage cases accept` takes them into use.

    A file is the JSON of `gh issue list`, or one plain-text thread: turns that begin with [name], or an e-mail that
    quotes the earlier ones. A folder stands for its .txt, .md and .json files.

    \b
    gh issue list --state closed --json url,title,body,author,comments > issues.json
    triage import issues.json threads/
    """
    from triage.answer.drafts import propose
    from triage.team.library import open_store
    from triage.team.threads import read_threads

    threads = []
    for name in _files(files):
        try:
            threads += read_threads(_read(name))
        except OSError as error:
            raise TriageError("file-unreadable", file=name, reason=error.strerror) from None
        except TriageError as error:
            raise TriageError("in-file", file=name, problem=error) from None
    drafts: list[TeamCase] = []
    for thread in threads:
        try:
            drafts += filter(None, [propose(thread)])
        except TriageError as error:  # one unreadable issue must not cost the other thousand
            tell("import.skipped", thread=repr(thread.source[:200]), problem=error)
    added = open_store().add(drafts, once=True) if drafts else []
    for case in added:
        list_line(case)
    tell("imported", added=len(added), present=len(drafts) - len(added), unsolved=len(threads) - len(drafts))
    if added:
        tell("import.next")

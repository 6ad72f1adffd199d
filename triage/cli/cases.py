"""`triage cases`: a team's own solved cases."""

import json
import sys
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, TextIO

import click

from triage.cli.keyboard import as_text
from triage.cli.language import preferred_language
from triage.cli.screen import Screen
from triage.errors import TriageError
from triage.messages import say
from triage.team.cases import MOST_CHARS, TeamCase, text_of

_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def _case_options(function: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option("--source", metavar="URL", help="The ticket or thread."),
        click.option(
            "--title", type=as_text, metavar="TEXT", help="The problem in a few words. A new team. cause needs one."
        ),
        click.option("--fix", type=as_text, metavar="TEXT", help="What fixed it, in Markdown."),
        click.option("--cause", metavar="ID", help="An id from `triage explain`, or a new one such as team.nfs-stall."),
    ):
        function = option(function)
    return function


def tell(key: str, **values: object) -> None:
    click.echo(say(f"team.{key}", preferred_language(), **values))


def _text(name: str) -> str:
    """A short input as it is laid out; of a long log or a notebook, the lines that the reader keeps."""
    import io

    from triage.cli.inputs import read_file
    from triage.paste import DEFAULT_MAX_BYTES, read_paste
    from triage.paste.decode import text_blocks
    from triage.paste.notebook import is_notebook

    if name == "-" and sys.stdin.isatty():
        raise TriageError("case-without-text")
    if name == "-" or (Path(name).exists() and not Path(name).is_file() and not Path(name).is_dir()):
        with click.open_file(name, "rb") as stream:  # a pipe can be read only once
            data = stream.read()
        paste = read_paste(data)
    else:
        paste = read_file(name)
        data = Path(name).read_bytes() if Path(name).stat().st_size <= 4 * MOST_CHARS["text"] else b""
    text = ""
    for block in text_blocks(io.BytesIO(data), DEFAULT_MAX_BYTES, None) if data else ():
        if len(text := text + block) > MOST_CHARS["text"]:
            return text_of(paste.lines)
    return text if text and not is_notebook(text) else text_of(paste.lines)


def _show(case: TeamCase, as_json: bool = False, file: TextIO | None = None) -> None:
    if as_json:
        return click.echo(json.dumps(asdict(case), indent=2))
    screen, lang = Screen(file or sys.stdout), preferred_language()
    for name in ("title", "cause", "source", "fix", "text"):
        if value := getattr(case, name):
            screen.write(say(f"team.field.{name}", lang), bold=True)
            screen.write("\n".join(f"  {line}" for line in value.split("\n")))
    return None


def list_line(case: TeamCase) -> None:
    screen = Screen(sys.stdout)
    lead = f"{case.id}  {case.updated[:10]}  {case.cause or '?':30} "
    mark = f"[{say('team.draft', preferred_language())}] " if case.draft else ""
    screen.write(lead + screen.fitted(mark + case.headline, len(lead)))


def _confirmed() -> bool:
    """Asks on the terminal, since standard input may hold the paste."""
    question = say("team.confirm", preferred_language())
    if sys.stdin.isatty():
        return click.confirm(question, err=True)
    if not sys.stderr.isatty():
        raise TriageError("case-unconfirmed")
    try:
        with Path("CON" if sys.platform == "win32" else "/dev/tty").open() as terminal:
            click.echo(f"{question} [y/N]: ", nl=False, err=True)
            return terminal.readline().strip().lower() in ("y", "yes")
    except OSError:
        raise TriageError("case-unconfirmed") from None


@click.group("cases")
def command() -> None:
    """Save, list, edit and export your team's solved cases."""


@command.command("add")
@click.argument("file", default="-")
@_case_options
@click.option("--yes", "-y", is_flag=True, help="Save without the preview and the question.")
@click.option("--preview", is_flag=True, help="Show what would be stored, and store nothing.")
@_json_option
def add_command(file: str, yes: bool, preview: bool, as_json: bool, **given: str | None) -> None:
    """Save the paste in FILE, or on standard input, with its cause and its fix. Secrets are masked.

    \b
    triage cases add train.log --cause fp16-overflow --fix "Switched to bf16."
    triage cases add --cause team.lease --title "Lease expired" --fix "Renew it." -y < err.txt
    """
    from triage.team import library

    fields: dict[str, Any] = {name: value or "" for name, value in given.items()}
    case = library.preview(TeamCase(_text(file), **fields))
    if preview:
        return _show(case, as_json)
    if not yes:
        _show(case, file=sys.stderr)
        if not _confirmed():
            raise click.Abort
    case = library.save(case)
    return _show(case, as_json) if as_json else tell("saved.as", id=case.id)


@command.command("list")
@click.argument("words", nargs=-1)
@click.option("--cause", default="", metavar="ID", help="Only the cases of this cause.")
@click.option("--drafts", is_flag=True, help="Only the drafts that wait to be accepted.")
@click.option("--limit", type=click.IntRange(1, 10**9), default=50, show_default=True)
@_json_option
def list_command(words: tuple[str, ...], cause: str, drafts: bool, limit: int, as_json: bool) -> None:
    """List the cases that hold WORDS, the last edited first."""
    from triage.team import library

    found, total = library.page(limit=limit, cause=cause, draft=drafts or None, words=as_text(" ".join(words)))
    if as_json:
        return click.echo(json.dumps({"cases": [asdict(case) for case in found], "total": total}, indent=2))
    for case in found:
        list_line(case)
    return tell("shown", shown=len(found), total=total)


@command.command("show")
@click.argument("case_id", metavar="ID")
@_json_option
def show_command(case_id: str, as_json: bool) -> None:
    """Print one case."""
    from triage.team import library

    _show(library.get(case_id), as_json)


@command.command("edit")
@click.argument("case_id", metavar="ID")
@_case_options
@click.option("--text", metavar="FILE", help="A file that replaces the paste.")
def edit_command(case_id: str, text: str | None, **given: str | None) -> None:
    """Change a case."""
    from triage.team import library

    changes = {**given, "text": _text(text) if text else None}
    tell("saved.as", id=library.edit(case_id, {name: new for name, new in changes.items() if new is not None}).id)


@command.command("accept")
@click.argument("case_ids", metavar="ID...", nargs=-1)
@click.option("--all", "every", is_flag=True, help="Every draft that has a cause.")
@_case_options
def accept_command(case_ids: tuple[str, ...], every: bool, **given: str | None) -> None:
    """Accept drafts, so that diagnoses use them. The options correct what the import proposed."""
    from triage.team import library

    if every == bool(case_ids):
        raise click.UsageError("give either IDs or --all")
    changes = {name: new for name, new in given.items() if new is not None}
    for case_id in case_ids or [case.id for case in library.everything() if case.draft and case.cause]:
        tell("saved.as", id=library.edit(case_id, {**changes, "draft": False}).id)


@command.command("delete")
@click.argument("case_ids", metavar="ID...", nargs=-1, required=True)
def delete_command(case_ids: tuple[str, ...]) -> None:
    """Delete cases or drafts."""
    from triage.team import library

    for case_id in case_ids:
        library.delete(case_id)
        tell("deleted.as", id=case_id)


@command.command("export")
def export_command() -> None:
    """Print every case as JSON Lines, which `triage cases import` reads back.

    \b
    triage cases export > cases.jsonl
    """
    from triage.team.exchange import export_lines

    sys.stdout.buffer.writelines(line.encode() for line in export_lines())


@command.command("import")
@click.argument("file", type=click.File("rb"), default="-")
def import_command(file: Any) -> None:
    """Add the cases of an export. Those already here are left as they are."""
    from triage.team.exchange import import_lines

    added, present = import_lines(file)
    tell("restored", added=added, present=present)


@command.command("reindex")
def reindex_command() -> None:
    """Finish the rebuild of the vectors after an upgrade. Diagnoses otherwise do it, a little at a time."""
    from triage.team.library import open_store
    from triage.team.location import has_store

    while has_store() and (left := open_store().search.catch_up()):
        tell("reindex.left", count=left)
    tell("reindex.done")

"""`triage kb`: work on the knowledge base."""

import os
from pathlib import Path

import click

from triage.cli.language import preferred_language
from triage.errors import TriageError
from triage.knowledge.locations import kb_folders
from triage.messages import say

DEFAULT_BASE = "ibm-granite/granite-embedding-107m-multilingual"
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.group("kb")
def command() -> None:
    """Check, measure and train on the knowledge base."""


@command.command("check")
@click.argument("folders", nargs=-1, type=_FOLDER)
def check_command(folders: tuple[Path, ...]) -> None:
    """Lint the built-in knowledge, that of TRIAGE_KB and any further FOLDERS. Exits 1 on a problem."""
    from triage.knowledge.check import case_counts, check

    knowledge, problems = check(list(dict.fromkeys(folder.resolve() for folder in (*kb_folders(), *folders))))
    lang = preferred_language()
    for heading, counts in case_counts(knowledge).items():
        listed = ", ".join(f"{name} {count}" for name, count in counts.most_common())
        click.echo(say(f"kb.by-{heading}", lang, counts=listed))
    cases = (*knowledge.cases, *knowledge.reserved)
    totals = {
        "pages": len(knowledge.causes),
        "signatures": len(knowledge.signatures),
        "solved": sum(bool(case.causes) for case in cases),
        "reserved": sum(bool(case.causes) for case in knowledge.reserved),
        "unanswered": sum(not case.causes for case in cases),
        "phrasings": len(knowledge.phrasings),
    }
    click.echo(say("kb.totals", lang, **totals))
    for problem in problems:
        click.echo(str(problem))
    click.echo(say("kb.problems", lang, count=len(problems)))
    raise SystemExit(bool(problems))


@command.command("new")
@click.argument("cause_id", metavar="ID")
@click.option("--folder", type=click.Path(file_okay=False, path_type=Path), help="By default, the first of TRIAGE_KB.")
@click.option("--family", default="team", show_default=True, help="The folder under causes/.")
def new_command(cause_id: str, folder: Path | None, family: str) -> None:
    """Write a page to fill in. Outside the built-in knowledge, its id begins with "team.".

    \b
    triage kb new team.nfs-stall --folder our-kb
    """
    from triage.knowledge.locations import shipped
    from triage.knowledge.records import TEAM_PREFIX
    from triage.team.scaffold import write_page

    added = [Path(part).expanduser().resolve() for part in os.environ.get("TRIAGE_KB", "").split(os.pathsep) if part]
    if not (folder := folder or next(iter(added), None)):
        raise TriageError("page-no-folder")
    is_built_in, lang = folder.resolve() == shipped("kb"), preferred_language()
    path = write_page(folder, cause_id if is_built_in else TEAM_PREFIX + cause_id.removeprefix(TEAM_PREFIX), family)
    click.echo(say("team.page.written", lang, path=path))
    if not is_built_in and folder.resolve() not in added:
        click.echo(say("team.page.unused", lang, folder=folder))


@command.command("train")
@click.option("--base", default=DEFAULT_BASE, show_default=True, metavar="MODEL", help="A hub name or a folder.")
@click.option("--out", type=_FOLDER, help="Where to write the model. By default it replaces the one in use.")
def train_command(base: str, out: Path | None) -> None:
    """Distil the encoder from a multilingual model, train it and fit the ranker. Needs the `train` extra."""
    from triage.index.encoder import MODEL_FOLDER
    from triage.knowledge.load import load

    folder, lang = out or MODEL_FOLDER, preferred_language()
    if not os.access(folder, os.W_OK):
        raise TriageError("folder-read-only", folder=folder)
    try:
        from triage.train.pipeline import train
    except ImportError as error:
        raise TriageError("train-extra", missing=error.name) from error
    train(load(kb_folders()), base, folder, lambda step: click.echo(say(f"train.{step}", lang), err=True))
    click.echo(say("train.done", lang, folder=folder))


def _floors(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, float]:
    try:
        return {name: float(least) for name, least in (need.split("=") for need in given)}
    except ValueError:
        raise click.BadParameter("it takes FIGURE=LEAST, such as top1=0.7") from None


@command.command("eval")
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--need", multiple=True, metavar="FIGURE=LEAST", callback=_floors, help="Exit 1 below this. Repeatable.")
def eval_command(file: Path | None, need: dict[str, float]) -> None:
    """Score the reserved cases, or a JSON Lines FILE of {"text": ..., "causes": [...]}.

    \b
    triage kb eval --need top1=0.6
    """
    from triage.answer.engine import default_engine
    from triage.knowledge.load import load
    from triage.measure.figures import measure
    from triage.measure.labelled import read_labelled

    engine = default_engine()
    figures = measure(engine, read_labelled(file, engine.knowledge) if file else load(kb_folders()).reserved)
    for name, (share, count) in figures.items():
        click.echo(f"{name:26}{share:.3f}  of {count}")
    if unknown := need.keys() - figures.keys():
        raise TriageError("unknown-figure", figure=min(unknown))
    short = [name for name, least in need.items() if figures[name][0] < least]
    for name in short:
        click.echo(say("kb.below", preferred_language(), figure=name, least=need[name]))
    raise SystemExit(bool(short))

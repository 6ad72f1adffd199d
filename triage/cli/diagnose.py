"""`triage diagnose`, the default command."""

import json
import sys
from collections.abc import Sequence

import click

from triage.cli.keyboard import as_text
from triage.cli.language import lang_option
from triage.cli.remote import diagnoser, server_option
from triage.errors import TriageError
from triage.knowledge.locations import shipped

EXAMPLES = ("nan", "cuda", "accuracy")


def chat_turns(answers: Sequence[str], replies: Sequence[str], ruled_out: Sequence[str]) -> list[dict[str, str]]:
    turns = [{"text": as_text(reply)} for reply in replies]
    for answer in answers:
        fact, equals, value = answer.partition("=")
        if not equals:
            raise TriageError("bad-answer", got=repr(answer))
        turns.append({"asked": fact.strip(), "value": value.strip()})
    return turns + [{"rule_out": cause} for cause in ruled_out]


@click.command("diagnose")
@click.argument("files", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print the whole diagnosis as JSON.")
@lang_option
@click.option("--top", type=click.IntRange(min=1), default=5, show_default=True, help="How many causes to give.")
@click.option("--answer", "answers", multiple=True, metavar="FACT=VALUE", help="Answer a question. Repeatable.")
@click.option("--reply", "replies", multiple=True, metavar="TEXT", help="Add what you know, in words. Repeatable.")
@click.option("--rule-out", "ruled_out", multiple=True, metavar="ID", help="That cause's fix did not help. Repeatable.")
@click.option("--example", type=click.Choice(EXAMPLES), help="Diagnose a bundled example.")
@server_option
def command(
    files: tuple[str, ...],
    as_json: bool,
    lang: str | None,
    top: int,
    answers: tuple[str, ...],
    replies: tuple[str, ...],
    ruled_out: tuple[str, ...],
    example: str | None,
    server: str | None,
) -> None:
    """Diagnose logs, a traceback or a description, from FILES or standard input.

    \b
    triage < traceback.txt
    triage rank0.log rank1.log.gz --json
    triage train.log --answer precision=fp16 --reply "still NaN on CPU"
    """
    from triage.cli.inputs import read_inputs

    if example:
        files = (*files, str(shipped("kb") / "examples" / f"{example}.{lang or 'en'}.txt"))
    turns = chat_turns(answers, replies, ruled_out)
    diagnosis = diagnoser(server)(read_inputs(files), lang=lang, top=top, turns=turns)
    if as_json:
        readable = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
        click.echo(json.dumps(diagnosis.to_dict(), ensure_ascii=not readable, allow_nan=False, indent=2))
    else:
        from triage.cli.render import print_diagnosis

        print_diagnosis(diagnosis, server=server)

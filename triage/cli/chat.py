"""`triage chat`: the conversation, in a terminal."""

import sys
from contextlib import suppress

import click

from triage.cli.language import lang_option, preferred_language
from triage.cli.remote import diagnoser, server_option
from triage.cli.screen import Screen
from triage.diagnosis import Diagnosis
from triage.errors import TriageError
from triage.messages import LANGUAGES, say

Turns = list[dict[str, str]]
_END_OF_PASTE = "."


def _read_paste(screen: Screen, lang: str) -> str:
    screen.write(say("chat.paste", lang), dim=True)
    lines = []
    while (line := sys.stdin.readline()) and line.strip() != _END_OF_PASTE:
        lines.append(line)
    return "".join(lines)


def _prompt(screen: Screen, diagnosis: Diagnosis) -> str:
    screen.write()
    if question := diagnosis.question:
        screen.paragraph(question.text, colour="yellow", bold=True)
        if question.how:
            screen.markdown(question.how, "  ")
        for number, option in enumerate(question.options, 1):
            screen.write(f"  {number}) {option.label}")
    screen.paragraph(say("chat.help", diagnosis.lang))
    return input("> ").strip()


def _next_turns(reply: str, turns: Turns, diagnosis: Diagnosis, screen: Screen) -> Turns:
    word, _, argument = reply.partition(" ")
    question = diagnosis.question
    if word == "/undo":
        return turns[:-1]
    if word == "/paste":
        return [*turns, {"text": _read_paste(screen, diagnosis.lang)}]
    if word == "/no" and (argument or diagnosis.causes):
        numbered = {str(number): cause.id for number, cause in enumerate(diagnosis.causes, 1)}
        return [*turns, {"rule_out": numbered.get(argument.strip() or "1", argument.strip())}]
    if word == "/set" and "=" in argument:
        fact, _, value = argument.partition("=")
        return [*turns, {"asked": fact.strip(), "value": value.strip()}]
    if word.startswith("/") and word[1:].isalpha():
        raise TriageError("chat-command", word=word)
    if not question:
        return [*turns, {"text": reply}]
    options = {str(number): option.value for number, option in enumerate(question.options, 1)}
    return [*turns, {"asked": question.fact, **({"value": options[reply]} if reply in options else {"text": reply})}]


@click.command("chat")
@click.argument("files", nargs=-1)
@lang_option
@server_option
def command(files: tuple[str, ...], lang: str | None, server: str | None) -> None:
    """Diagnose FILES, or a paste, and answer questions until the cause is clear.

    \b
    triage chat train.log
    """
    from triage.cli.inputs import read_inputs
    from triage.cli.render import print_diagnosis
    from triage.paste import read_paste

    with suppress(ImportError):
        import readline  # noqa: F401 - gives input() line editing, which Chinese needs for Backspace

    screen, diagnose_paste = Screen(sys.stdout), diagnoser(server)
    paste = read_inputs(files) if files else read_paste(_read_paste(screen, preferred_language()))
    turns: Turns = []
    diagnosis = diagnose_paste(paste, lang=lang)
    print_diagnosis(diagnosis, hints=False)
    with suppress(EOFError, KeyboardInterrupt):
        while (reply := _prompt(screen, diagnosis)) not in ("/quit", "q", "quit", "exit"):
            if not reply:
                continue
            try:
                if reply[1:] in LANGUAGES and reply[0] == "/":
                    lang, proposed = reply[1:], turns
                else:
                    proposed = _next_turns(reply, turns, diagnosis, screen)
                diagnosis, turns = diagnose_paste(paste, lang=lang, turns=proposed), proposed
            except TriageError as error:
                screen.paragraph(error.message(diagnosis.lang), colour="red")
                continue
            screen.write()
            print_diagnosis(diagnosis, hints=False)
    screen.write()

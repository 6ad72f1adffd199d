"""`triage chat`: the conversation, in a terminal."""

import sys
from contextlib import suppress

import click

from triage.cli.keyboard import attach_terminal, read_block, read_line, rest_of_paste
from triage.cli.language import lang_option, preferred_language
from triage.cli.remote import diagnoser, server_option
from triage.cli.screen import Screen
from triage.diagnosis import Diagnosis
from triage.errors import TriageError
from triage.messages import LANGUAGES, say

Turns = list[dict[str, str]]


def _read_paste(screen: Screen, lang: str) -> tuple[bytes, bool]:
    if sys.stdin.isatty():
        screen.paragraph(say("chat.paste", lang))
    return read_block()


def _is_command(word: str) -> bool:
    return word.startswith("/") and word[1:].isalpha()


def _prompt(screen: Screen, diagnosis: Diagnosis) -> str:
    screen.write()
    if question := diagnosis.question:
        screen.paragraph(question.text, colour="yellow", bold=True)
        if question.how:
            screen.markdown(question.how, "  ")
        for number, option in enumerate(question.options, 1):
            screen.write(f"  {number}) {option.label}")
    screen.paragraph(say("chat.help", diagnosis.lang))
    line = read_line("> ").strip()
    return line if line.isdigit() or _is_command(line.partition(" ")[0]) else f"{line}\n{rest_of_paste()}".strip()


def _next_turns(reply: str, turns: Turns, diagnosis: Diagnosis, screen: Screen) -> Turns:
    from triage.paste.decode import decoded
    from triage.paste.folding import narrow

    word, _, argument = reply.partition(" ")
    question = diagnosis.question
    if word == "/undo":
        return turns[:-1]
    if word == "/paste":
        return [*turns, {"text": decoded(_read_paste(screen, diagnosis.lang)[0])}]
    if word == "/no" and (argument or diagnosis.causes):
        numbered = {str(number): cause.id for number, cause in enumerate(diagnosis.causes, 1)}
        chosen = narrow(argument).strip() or "1"
        if chosen.isdigit() and chosen not in numbered:
            raise TriageError("chat-cause-number", number=chosen)
        return [*turns, {"rule_out": numbered.get(chosen, chosen)}]
    if word == "/set" and "=" in argument:
        fact, _, value = argument.partition("=")
        return [*turns, {"asked": fact.strip(), "value": value.strip()}]
    if _is_command(word):
        raise TriageError("chat-command", word=word)
    if (number := narrow(reply)).isdigit():  # a slip of the finger must not use up the question
        values = {str(at): option.value for at, option in enumerate(question.options if question else (), 1)}
        if not question or number not in values:
            raise TriageError("chat-number", number=number)
        return [*turns, {"asked": question.fact, "value": values[number]}]
    if not question or "\n" in reply:  # a "yes" among pasted lines does not answer the question
        return [*turns, {"text": reply}]
    return [*turns, {"asked": question.fact, "text": reply}]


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
    if files:
        paste, has_more = read_inputs(files), "-" not in files
    else:
        data, has_more = _read_paste(screen, preferred_language())
        paste = read_paste(data)
    can_reply = has_more or sys.stdin.isatty() or attach_terminal()
    turns: Turns = []
    diagnosis = diagnose_paste(paste, lang=lang)
    print_diagnosis(diagnosis, hints=not can_reply, server=server)
    if not can_reply:
        return
    with suppress(EOFError, KeyboardInterrupt):
        while (reply := _prompt(screen, diagnosis)) not in ("/quit", "q", "quit", "exit"):
            if reply in ("", "/help", "help", "?"):  # the prompt lists the commands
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

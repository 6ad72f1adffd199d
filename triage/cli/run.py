"""`triage run`: run a training command, and diagnose it if it fails."""

import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from triage.cli.language import lang_option, preferred_language
from triage.errors import TriageError
from triage.messages import say

if TYPE_CHECKING:
    from triage.watch.child import Outcome
    from triage.watch.lookout import Detector

# The shell's statuses for a command that cannot be run or found.
NOT_STARTED, NOT_FOUND = 126, 127
# Never 0, even when the run winds down cleanly: `triage run ... && deploy` must not go on with NaN weights.
STOPPED_ON_NAN = 3


@click.command("run", context_settings={"allow_interspersed_args": False})
@click.option("--stop-on-nan", is_flag=True, help="End the run at the first lasting NaN, and exit with status 3.")
@lang_option
@click.option("--top", type=click.IntRange(min=1), default=3, show_default=True, help="How many causes to show.")
@click.argument("words", metavar="-- COMMAND...", nargs=-1, required=True, type=click.UNPROCESSED)
def command(words: tuple[str, ...], stop_on_nan: bool, lang: str | None, top: int) -> None:
    """Run a command, and diagnose it if it fails or its loss turns NaN.

    Output, signals and the exit status pass through. The diagnosis goes to stderr.

    \b
    triage run -- python train.py --epochs 10
    triage run --stop-on-nan -- torchrun --nproc-per-node 8 train.py
    """
    from triage.watch.child import watch
    from triage.watch.signals import exit_like

    language = lang or preferred_language()

    def announce_nan() -> None:
        _tell("\n" + say("watch.nan-stopping" if stop_on_nan else "watch.nan", language))

    try:
        outcome = watch(words, _nan_detector, announce_nan, stop_on_nan)
    except FileNotFoundError:
        _tell(_not_found(words[0]).message(language))
        sys.exit(NOT_FOUND)
    except OSError as error:
        _tell(TriageError("command-not-started", program=words[0], reason=error.strerror).message(language))
        sys.exit(NOT_STARTED)
    try:
        _explain(outcome, words[0], language, top)
    except KeyboardInterrupt:
        pass
    except Exception as error:  # Whatever went wrong here, the caller is owed the run's own status.
        reason = error.message(language) if isinstance(error, TriageError) else type(error).__name__
        _tell(say("watch.fault", language, reason=reason))
    exit_like(STOPPED_ON_NAN if outcome.stopped else outcome.status)


def _not_found(program: str) -> TriageError:
    """No shell reads the command, which surprises those who write it as they would for one."""
    from triage.paste import mask

    name, equals, _ = program.partition("=")
    if equals and name.isidentifier():
        return TriageError("command-is-setting", name=name)
    is_quoted = " " in program and "/" not in program.partition(" ")[0]
    return TriageError("command-is-quoted" if is_quoted else "command-not-found", program=mask(program))


def _nan_detector() -> "Detector":
    from triage.paste import NanWatch

    return NanWatch().feed


def _tell(sentence: str) -> None:
    with suppress(OSError):
        click.echo(sentence, err=True)


def _explain(outcome: "Outcome", program: str, lang: str, top: int) -> None:
    from triage.watch.ending import fatal_signal, last_words

    fatal = fatal_signal(outcome.status)
    # A broken pipe is the reader's doing, as in `| head`.
    failed = outcome.status != 0 and not (outcome.interrupted or outcome.stopped or (fatal and fatal.name == "SIGPIPE"))
    if not failed and not outcome.saw_nan:
        return
    paste = outcome.output
    if failed:
        _tell(
            "\n"
            + (
                say("watch.killed", lang, signal=fatal.name)
                if fatal
                else say("watch.failed", lang, status=outcome.status)
            )
        )
        paste += (b"" if paste.endswith(b"\n") or not paste else b"\n") + last_words(outcome.status).encode()
    if not paste.strip():
        _tell(say("watch.nothing-found", lang))
        return

    _diagnose(paste, program, lang, top)


def _diagnose(paste: bytes, program: str, lang: str, top: int) -> None:
    from triage import diagnose
    from triage.cli.render import print_diagnosis
    from triage.watch.context import environment_turns

    diagnosis = diagnose(paste, lang=lang, top=top)
    if diagnosis.verdict == "healthy":  # The curve was, up to a failure that left no message.
        _tell(say("watch.nothing-found", lang))
        return
    with suppress(OSError, TriageError):  # The output alone still gives an answer.
        turns = environment_turns(diagnosis, program)
        diagnosis = replace(diagnose(paste, lang=lang, top=top, turns=turns), changes=())
    print_diagnosis(diagnosis, file=sys.stderr, hints=False)
    if diagnosis.verdict == "unsure" and diagnosis.question:
        with suppress(OSError):
            with tempfile.NamedTemporaryFile(prefix="triage-", suffix=".log", delete=False) as log:
                log.write(paste)
            _tell("\n" + say("watch.go-on", lang, path=log.name))

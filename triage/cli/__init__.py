"""The command line. It has no judgement of its own."""

import errno
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any, NoReturn

import click

from triage.errors import TriageError

# Each is a module here that defines `command`, imported only when it is asked for.
COMMANDS = ("diagnose", "chat", "serve", "explain", "run", "env", "cases", "import", "kb")
UNUSABLE_INPUT = 2
# More objects than a diagnosis makes, yet few enough that cycles cannot pile up over a huge log.
_OBJECTS_BETWEEN_COLLECTIONS = 500_000


def _with_command(args: list[str]) -> list[str]:
    if args[:1] == ["help"] and (len(args) == 1 or args[1] in COMMANDS):
        return [*args[1:], "--help"]
    return args if args and args[0] in (*COMMANDS, "-h", "--help", "--version") else ["diagnose", *args]


def _refuse(ctx: click.Context, error: TriageError) -> NoReturn:
    from triage.cli.language import preferred_language
    from triage.paste import mask

    click.echo(f"triage: {mask(error.message(preferred_language()))}", err=True)
    ctx.exit(UNUSABLE_INPUT)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        found: click.Command | None = import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None
        return found

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, _with_command(args))

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # a console in GBK or ASCII cannot show every character
        try:
            return super().invoke(ctx)
        except TriageError as error:
            _refuse(ctx, error)
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):  # a full disk may be the very fault to diagnose
                raise
            sys.stdout = io.StringIO()  # or Python tries the same write again on its way out
            _refuse(ctx, TriageError("no-room", reason=error.strerror))


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="training-triage")
def main() -> None:
    """Ranked root causes for a training run that has gone wrong. Offline, in Chinese and English.

    \b
    triage < traceback.txt       short for `triage diagnose`
    triage train.log --lang zh
    triage --example nan
    """


def start() -> None:
    """`main` as a process of its own. One that gives a single diagnosis is tuned for its short life."""
    if _with_command(sys.argv[1:])[0] != "diagnose":
        main(prog_name="triage")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for pool in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):  # starting threads costs more than they save
        os.environ[pool] = "1"
    try:
        main(prog_name="triage")
    except SystemExit as ending:
        if not ending.code:  # click has flushed the answer, and taking numpy and FAISS apart takes as long as ranking
            os._exit(0)
        raise

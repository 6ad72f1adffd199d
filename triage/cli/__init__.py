"""The command line. It has no judgement of its own."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from triage.errors import TriageError

# Each is a module here that defines `command`, imported only when it is asked for.
COMMANDS = ("diagnose", "chat", "serve", "explain", "run", "env", "cases", "import", "kb")
UNUSABLE_INPUT = 2


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        found: click.Command | None = import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None
        return found

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] not in (*COMMANDS, "-h", "--help", "--version"):
            args = ["diagnose", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # a console in GBK or ASCII cannot show every character
        try:
            return super().invoke(ctx)
        except TriageError as error:
            from triage.cli.language import preferred_language
            from triage.paste import mask

            click.echo(f"triage: {mask(error.message(preferred_language()))}", err=True)
            ctx.exit(UNUSABLE_INPUT)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="training-triage")
def main() -> None:
    """Ranked root causes for a training run that has gone wrong. Offline, in Chinese and English.

    \b
    triage < traceback.txt       short for `triage diagnose`
    triage train.log --lang zh
    triage --example nan
    """

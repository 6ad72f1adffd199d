"""docs/cli.md ends with every command's --help. Run this file with UPDATE_DOCS=1 to rewrite that part."""

import os
from pathlib import Path

import click

from triage.cli import main

PAGE = Path(__file__).parents[2] / "docs/cli.md"
HEADING = "## Reference\n"


def helps(command, name, parent=None):
    context = click.Context(command, parent, name, terminal_width=110, help_option_names=["-h", "--help"])
    yield f"\n### {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    for child in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from helps(command.get_command(context, child), child, context)


def test_the_command_line_reference_is_current():
    written, _, reference = PAGE.read_text("utf-8").partition(HEADING)
    current = "".join(helps(main, "triage"))
    if os.environ.get("UPDATE_DOCS"):
        PAGE.write_text(written + HEADING + current, "utf-8")
    assert reference == current

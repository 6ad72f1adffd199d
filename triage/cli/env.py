"""`triage env`: the facts about a machine and an interpreter that a diagnosis needs."""

import json
import sys

import click


@click.command("env")
@click.option("--python", metavar="PATH", help="The interpreter that trains.  [default: python on PATH]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(python: str | None, as_json: bool) -> None:
    """Print versions, GPU, driver and free space, to paste with a log.

    No package is imported, so this works on a broken installation.

    \b
    triage env --python ~/miniconda3/envs/train/bin/python
    """
    from triage.watch.interpreter import default_interpreter, interpreter_rows
    from triage.watch.machine import as_report, machine_rows

    packages = interpreter_rows(python or default_interpreter() or sys.executable)
    rows = [*machine_rows(), *packages]
    click.echo(json.dumps(dict(rows), indent=2) if as_json else as_report(rows))

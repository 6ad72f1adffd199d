"""`python -m lab`: run the programs, broken and fixed, and check triage against them."""

import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from lab.program import causes, load
from lab.record import record, recorded
from lab.trial import TOP, Trial, try_program

# PyTorch only, since importing Transformers and Keras takes longer than all of these.
QUICK = (
    "checkpoint-key-prefix",
    "ddp-unused-parameters",
    "label-out-of-range",
    "inplace-modification",
    "loss-broadcasting",
    "lr-too-high",
    "metric-bug",
    "ragged-batch",
)
# Set before any framework loads. One thread keeps runs repeatable and forks safe.
ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
    "CUDA_VISIBLE_DEVICES": "",
    "GLOO_SOCKET_IFNAME": "lo",
    "HF_HUB_OFFLINE": "1",
    "KERAS_BACKEND": "torch",
}


@click.command()
@click.argument("chosen", metavar="[CAUSE]...", nargs=-1, type=click.Choice(causes()))
@click.option("--quick", is_flag=True, help="Run the few programs that CI runs.")
@click.option("--record", "rewrite", is_flag=True, help="Rewrite kb/reproduced.json and the results in docs/lab.md.")
@click.option("--logs", type=click.Path(file_okay=False, path_type=Path), help="Keep each run's output in this folder.")
def main(chosen: tuple[str, ...], quick: bool, rewrite: bool, logs: Path | None) -> None:
    """Run each CAUSE's program, or all of them. Exits with 1 when a program that should pass does not."""
    if rewrite and (chosen or quick):
        raise click.UsageError("--record takes a full run.")
    os.environ.update(ENVIRONMENT)
    try:
        programs = [load(cause) for cause in chosen or (QUICK if quick else causes())]
    except ModuleNotFoundError as error:
        raise click.ClickException(f"The lab needs {error.name}: pip install -e '.[lab]'") from error
    claimed = recorded()
    trials = []
    click.echo(f"{'':5}{'cause':34}{'alone':>6}{'asked':>6}{'rank':>5}")
    for program in programs:
        trials.append(trial := try_program(program, _diagnose))
        mark = "FAIL" if trial.problems else "ok"
        ranks = f"{trial.rank_alone or '-':>6}{len(trial.answers):>6}{trial.rank or '-':>5}"
        click.echo(f"{mark:5}{trial.cause:34}{ranks}  {'; '.join(trial.problems)}".rstrip())
        if logs:
            _keep_logs(trial, logs)
    passed = [trial for trial in trials if not trial.problems]
    alone = sum(trial.rank_alone is not None and trial.rank_alone <= TOP for trial in passed)
    click.echo(f"{len(passed)} of {len(trials)} pass; {alone} of those are in the top {TOP} before any question.")
    if rewrite:
        record(programs, trials)
    # A full run answers for what the pages claim. Its other programs are known misses, shown and not fatal.
    expected = [trial for trial in trials if chosen or quick or trial.cause in claimed]
    sys.exit(1 if any(trial.problems for trial in expected) else 0)


def _diagnose(output: str, turns: Sequence[Mapping[str, str]]) -> Mapping[str, Any]:
    from triage import diagnose

    return diagnose(output, lang="en", top=10, turns=turns).to_dict()


def _keep_logs(trial: Trial, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    answers = "".join(f"{fact}={value}\n" for fact, value in trial.answers)
    for name, text in (("broken", trial.broken.output), ("fixed", trial.fixed.output), ("answers", answers)):
        (folder / f"{trial.cause}.{name}.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()

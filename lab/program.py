"""Find the programs, and run each in a process of its own."""

import importlib
import multiprocessing
import os
import re
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lab.failures import Failure, Run

PROGRAMS = Path(__file__).parent / "programs"
# The slowest program takes seconds; this only ends one that hangs.
TIMEOUT_SECONDS = 180
# Names the change that the shared training loop makes, to answer a question such as "does a lower rate cure it?".
EXPERIMENT_VARIABLE = "LAB_EXPERIMENT"
# True of every program that does not say otherwise.
USUAL_FACTS = {
    "framework": "pytorch",
    "task": "classification",
    "os": "linux",
    "gpu": "none",
    "sharding": "none",
    "precision": "fp32",
    "half-weights": "no",
    "quantized": "no",
    "phase": "training",
    "start": "scratch",
    "data": "stock",
    "code": "modified",
    "dataset-size": "large",
    "custom-loss": "no",
    "loss-math": "none",
    "margin-head": "no",
    "inputs-finite": "yes",
    "inputs-scaled": "yes",
    "labels-in-range": "yes",
    "class-count": "matches",
    "head-fits-loss": "yes",
    "balanced": "yes",
    "shuffled": "yes",
    "weights-change": "yes",
    "long-samples": "no",
    "load-warnings": "no",
    # The broken run is already on the CPU, in float32, with eager kernels and no loader workers.
    "on-cpu": "no-help",
    "higher-precision": "no-help",
    "plain-kernel": "no-help",
    "zero-workers": "no-help",
}


@dataclass(frozen=True)
class Program:
    cause: str
    main: Callable[[bool], None]
    fails: Failure
    facts: Mapping[str, str]
    takes_experiments: bool = False

    @property
    def package(self) -> str:
        return {"pytorch": "torch"}.get(self.facts["framework"], self.facts["framework"])


def causes() -> list[str]:
    return sorted(path.stem.replace("_", "-") for path in PROGRAMS.glob("[a-z]*.py"))


def load(cause: str) -> Program:
    """Import a program here, so that all its runs are forks that have the framework loaded already."""
    module = importlib.import_module(f"lab.programs.{cause.replace('-', '_')}")
    return Program(cause, module.main, module.FAILS, USUAL_FACTS | module.FACTS, hasattr(module, "fit"))


def run(program: Program, *, fixed: bool, experiment: str = "") -> Run:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        process = multiprocessing.get_context("fork").Process(
            target=_enter, args=(program, fixed, experiment, folder, log.fileno())
        )
        process.start()
        try:
            process.join(TIMEOUT_SECONDS)
        finally:
            assert process.pid is not None
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.join()
        log.seek(0)
        output = log.read().decode(errors="replace")
    assert process.exitcode is not None
    # A traceback would give the cause away in the program's file name.
    return Run(process.exitcode, re.sub(rf"{re.escape(str(PROGRAMS))}/\w+\.py", "train.py", output))


def _enter(program: Program, fixed: bool, experiment: str, folder: str, log: int) -> None:
    os.setpgid(0, 0)  # So that its workers can be ended with it.
    os.chdir(folder)
    os.environ[EXPERIMENT_VARIABLE] = experiment
    os.dup2(log, 1)
    os.dup2(log, 2)
    sys.stdout = sys.stderr = os.fdopen(log, "w", buffering=1, encoding="utf-8")
    if torch := sys.modules.get("torch"):
        torch.manual_seed(0)
    try:
        program.main(fixed)
    except Exception as error:
        traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        sys.exit(1)

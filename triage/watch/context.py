"""What the environment adds to the diagnosis of a watched run.

The whole report would mislead: a package that is installed need not be in use, nor every GPU, and their names pull the
ranking towards causes that mention them. So it only answers open questions, and is quoted only for a GPU complaint.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from triage import Diagnosis, TriageError, diagnose
from triage.watch.interpreter import interpreter_of, interpreter_rows
from triage.watch.machine import Row, as_report, machine_rows

# These train on another machine or in a container, of which ours says nothing.
RUNS_ELSEWHERE = frozenset({"ssh", "docker", "podman", "kubectl", "srun", "ray", "singularity", "apptainer", "wsl"})
MACHINE_FACTS = ("os", "gpu", "container")
GPU_SYMPTOMS = frozenset({"gpu-unused", "cuda-error"})


def environment_turns(alone: Diagnosis, program: str) -> list[dict[str, str]]:
    """Chat turns that tell what the output, diagnosed as `alone`, did not."""
    if Path(program).stem in RUNS_ELSEWHERE:
        return []
    rows = machine_rows()
    facts = diagnose(as_report(row for row in rows if row[0] in MACHINE_FACTS)).facts
    turns = [
        {"asked": name, "value": facts[name]} for name in MACHINE_FACTS if name in facts.keys() - alone.facts.keys()
    ]
    if any(symptom.id in GPU_SYMPTOMS for symptom in alone.symptoms) and (faults := list(_gpu_faults(rows, program))):
        turns.append({"text": as_report(faults)})
    return turns


def _gpu_faults(rows: list[Row], program: str) -> Iterator[Row]:
    """A driver that does not answer, and a framework built without GPU support."""
    yield from (row for row in rows if row[0] == "nvidia-smi")
    if python := interpreter_of(program):
        with suppress(TriageError):
            yield from (row for row in interpreter_rows(python) if "+cpu" in row[1] or row[0].endswith("-cpu"))

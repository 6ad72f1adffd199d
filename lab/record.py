"""Write down which fixes were reproduced: for the pages in kb/reproduced.json, and for readers in docs/lab.md."""

import json
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from lab.program import Program
from lab.trial import Trial

ROOT = Path(__file__).parent.parent
RECORD = ROOT / "kb" / "reproduced.json"
MANUAL = ROOT / "docs" / "lab.md"
RESULTS_HEADING = "## Results\n"


def recorded() -> dict[str, dict[str, str]]:
    entries: dict[str, dict[str, str]] = json.loads(RECORD.read_bytes())
    return entries


def record(programs: Sequence[Program], trials: Sequence[Trial]) -> None:
    entries = {
        program.cause: {"framework": program.package, "version": version(program.package).split("+")[0]}
        for program, trial in zip(programs, trials, strict=True)
        if not trial.problems
    }
    RECORD.write_text(json.dumps(entries, indent=2, sort_keys=True) + "\n", encoding="utf-8")
    families = {page.stem: page.parent.name for page in ROOT.glob("kb/causes/*/*.md")}
    lines = [
        "Written by `python -m lab --record`. A dash means that the cause is not among the first ten.",
        "",
        f"{len(entries)} of {len(trials)} programs pass.",
        "",
        "| Family | Reproduced | On | Rank from the output | Questions | Final rank |",
        "|---|---|---|---|---|---|",
    ]
    for trial in sorted(trials, key=lambda trial: families[trial.cause]):
        if entry := entries.get(trial.cause):
            ranks = f"{trial.rank_alone or '-'} | {len(trial.answers)} | {trial.rank}"
            lines.append(f"| {families[trial.cause]} | `{trial.cause}` | {' '.join(entry.values())} | {ranks} |")
    if misses := [f"| `{trial.cause}` | {'; '.join(trial.problems)} |" for trial in trials if trial.problems]:
        lines += ["", "| Not passing | Why |", "|---|---|", *misses]
    introduction = MANUAL.read_text(encoding="utf-8").partition(RESULTS_HEADING)[0]
    MANUAL.write_text("\n".join([introduction + RESULTS_HEADING, *lines, ""]), encoding="utf-8")

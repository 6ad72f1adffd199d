"""Put one program on trial: does it fail, does the fix work, and does triage say so?"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lab.failures import Run
from lab.program import Program, run

TOP = 3
# As many as triage asks. The rank counts where the chat ends, not where it was best.
MOST_QUESTIONS = 5
EXPERIMENTS = ("lower-lr", "higher-lr", "clipping", "longer-training")

Diagnose = Callable[[str, Sequence[Mapping[str, str]]], Mapping[str, Any]]


@dataclass(frozen=True)
class Trial:
    cause: str
    broken: Run
    fixed: Run
    problems: tuple[str, ...]
    rank_alone: int | None
    rank: int | None
    answers: tuple[tuple[str, str], ...]


def try_program(program: Program, diagnose: Diagnose) -> Trial:
    broken, fixed = run(program, fixed=False), run(program, fixed=True)
    problems = []
    if not program.fails(broken):
        problems.append("the broken run does not fail as declared")
    if not works(program, fixed):
        problems.append("the fixed run does not work")

    diagnosis = diagnose(broken.output, [])
    rank_alone = rank_of(program.cause, diagnosis)
    turns: list[dict[str, str]] = []
    # An error message has to speak for itself. Only a curve gets the help of questions.
    while (
        broken.status == 0
        and diagnosis["verdict"] == "unsure"
        and diagnosis["question"]
        and len(turns) < MOST_QUESTIONS
    ):
        fact = diagnosis["question"]["fact"]
        turns.append({"asked": fact, "value": answer(program, fact, broken)})
        diagnosis = diagnose(broken.output, turns)
    rank = rank_of(program.cause, diagnosis)
    if rank is None or rank > TOP:
        leaders = ", ".join(cause["id"] for cause in diagnosis["causes"][:TOP])
        problems.append(f"triage answers {leaders or diagnosis['verdict']}")
    if (verdict := diagnose(fixed.output, [])["verdict"]) != "healthy":
        problems.append(f"triage calls the fixed run {verdict}")
    answers = tuple((turn["asked"], turn["value"]) for turn in turns)
    return Trial(program.cause, broken, fixed, tuple(problems), rank_alone, rank, answers)


def works(program: Program, attempt: Run) -> bool:
    return attempt.learned() and not program.fails(attempt)


def rank_of(cause: str, diagnosis: Mapping[str, Any]) -> int | None:
    ranked = enumerate(diagnosis["causes"], 1)
    return next((rank for rank, found in ranked if cause in (found["id"], found["parent"])), None)


def answer(program: Program, fact: str, broken: Run) -> str:
    """A declared fact, or the outcome of really trying what the question proposes."""
    if fact not in EXPERIMENTS or not program.takes_experiments:
        return program.facts.get(fact, "unknown")
    attempt = run(program, fixed=False, experiment=fact)
    if works(program, attempt):
        return "cures"
    before, after = broken.first_nonfinite(), attempt.first_nonfinite()
    delayed = before is not None and after is not None and after > before
    return "delays" if fact == "lower-lr" and delayed else "no-help"

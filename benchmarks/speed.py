"""Measure triage beside the plain design and two floors, in one run, and print a Markdown table.

    python benchmarks/speed.py [--plain-python PATH] [--model NAME] [--rounds 5]

The plain design needs the `train` extra. Times are wall-clock medians, and the sides take turns, so use an idle
machine. Exits 1 when a target is missed. Unix only.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
DEFAULT_MODEL = "ibm-granite/granite-embedding-107m-multilingual"
TRIAGE = [sys.executable, "-m", "triage"]
IMPORTS = [sys.executable, "-c", "import numpy, faiss, tokenizers"]
ONE_PASS = "import re, sys; nan = re.compile(r'(?i)\\bnan\\b'); print(sum(1 for x in sys.stdin if nan.search(x)))"
WARM_QUERIES = 30
WARM = f"""
import statistics, sys, timeit, triage
text = sys.stdin.buffer.read()
triage.diagnose(text)
print(statistics.median(timeit.repeat(lambda: triage.diagnose(text), number=1, repeat={WARM_QUERIES})))
"""
SHORT_RUNS_A_ROUND = 4
MOST_MEGABYTES = 200
PASTE_BYTES = 4096
# The plain design's index is built untimed, and a search costs the same whatever the vectors are.
INDEXED_CHARACTERS = 100
QUESTION = "Fine-tuning with amp, the loss is fine and then turns NaN. I lowered the learning rate, no change.\n"
TRACEBACK = """Traceback (most recent call last):
  File "/srv/job/train.py", line 212, in <module>
    main()
  File "/srv/job/train.py", line 180, in main
    scaler.scale(loss).backward()
  File "/srv/venv/lib/python3.11/site-packages/torch/_tensor.py", line 581, in backward
    torch.autograd.backward(
RuntimeError: Function 'LogSoftmaxBackward0' returned nan values in its 0th output.
"""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: bytes


@dataclass(frozen=True)
class Row:
    what: str
    ours: float
    other: float
    against: str
    target: float
    faster: bool = False  # the target is the least speed-up, not the most slow-down

    @property
    def ratio(self) -> float:
        return self.other / self.ours if self.faster else self.ours / self.other

    @property
    def is_met(self) -> bool:
        return self.ratio >= self.target if self.faster else self.ratio <= self.target

    def cells(self) -> list[str]:
        ratio = f"{self.ratio:.2f} times as {'fast' if self.faster else 'long'}"
        target = f"at {'least' if self.faster else 'most'} {self.target}"
        return [self.what, f"{self.ours:.3g} s", f"{self.against}: {self.other:.3g} s", ratio, target]


def run(command: Sequence[str], stdin: Path, cache: Path | None = None) -> Run:
    """With none of the user's settings or team cases, and with bytecode cached as in an installation."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith("TRIAGE_") and k != "PYTHONDONTWRITEBYTECODE"}
    folders = {"TRIAGE_CACHE_DIR": str(cache or stdin.parent / "cache"), "TRIAGE_DATA_DIR": str(stdin.parent / "data")}
    with stdin.open("rb") as source, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        with subprocess.Popen(
            command, stdin=source, stdout=subprocess.PIPE, stderr=errors, env=kept | folders, cwd=ROOT
        ) as process:
            assert process.stdout
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            errors.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{errors.read().decode(errors='replace')}")
    return Run(seconds, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10), output)


def seconds(runs: Sequence[Run]) -> float:
    return median(each.seconds for each in runs)


def log_lines(count: int, first_nan: int) -> Iterator[str]:
    for line in range(1, count + 1):
        loss = 0.4 + 5 / math.sqrt(1 + line / 400) + 0.03 * math.sin(line) if line < first_nan else math.nan
        yield (
            f"2025-01-02 10:00:00,123 INFO epoch {line // 4000} step {line * 10} "
            f"loss: {loss:.4f} acc: {1 - loss / 6:.4f} lr: 3.0e-04 time: 0.{200 + line % 41}\n"
        )


def write_paste(path: Path) -> Path:
    count = (PASTE_BYTES - len(QUESTION + TRACEBACK)) // len(next(log_lines(1, 2)))
    path.write_text(QUESTION + "".join(log_lines(count, count - 3)) + TRACEBACK, "utf-8")
    return path


def start_up_rows(plain: list[str], paste: Path, rounds: int) -> tuple[list[Row], float, float]:
    """Also the peak megabytes of each design."""
    run(TRIAGE, paste)  # builds the index
    ours, floor, theirs, first = [], [], [], []
    for number in range(rounds):
        for _ in range(SHORT_RUNS_A_ROUND):
            ours.append(run(TRIAGE, paste))
            floor.append(run(IMPORTS, paste))
        theirs.append(run(plain, paste))
        first.append(run(TRIAGE, paste, paste.parent / f"empty-cache-{number}"))
    warm = float(run([sys.executable, "-c", WARM], paste).output)
    plain_warm = float(run([*plain, "--warm", str(WARM_QUERIES)], paste).output)
    rows = [
        Row("Whole process, index cached", seconds(ours), seconds(theirs), "plain design", 25, faster=True),
        Row("Whole process, index cached", seconds(ours), seconds(floor), "imports alone", 2),
        Row("Warm diagnosis of 4 KB", warm, plain_warm, "plain design", 5, faster=True),
        Row("First run, with the index build", seconds(first), seconds(theirs), "plain design", 1),
    ]
    return rows, max(each.megabytes for each in ours), max(each.megabytes for each in theirs)


def time_log(path: Path, megabytes: int, rounds: int) -> tuple[float, float]:
    """Seconds for triage, which must find the first NaN, and for one pass of a regular expression."""
    count = megabytes * 1_000_000 // len(next(log_lines(1, 2)))
    first_nan = count * 2 // 3
    with path.open("w", encoding="utf-8") as log:
        log.writelines(log_lines(count, first_nan))
    pairs = [(run([*TRIAGE, "--json"], path), run([sys.executable, "-c", ONE_PASS], path)) for _ in range(rounds)]
    ours, floor = zip(*pairs, strict=True)
    if json.loads(ours[0].output)["curves"][0]["first_nonfinite_line"] != first_nan:
        sys.exit(f"The NaN at line {first_nan} of the {megabytes} MB log was missed.")
    return seconds(ours), seconds(floor)


def write_case_texts(path: Path) -> Path:
    lines = [line for file in sorted(ROOT.glob("kb/cases/*.jsonl")) for line in file.read_bytes().splitlines()]
    path.write_text(json.dumps([json.loads(line)["text"][:INDEXED_CHARACTERS] for line in lines if line]), "utf-8")
    return path


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--plain-python", default=sys.executable, help="an interpreter with the train extra")
    parser.add_argument("--model", default=DEFAULT_MODEL, help="the plain design's model")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        plain = [options.plain_python, str(ROOT / "benchmarks/plain_design.py"), options.model, str(folder / "faiss")]
        run([*plain, "--build"], write_case_texts(folder / "cases.json"))
        rows, memory, plain_memory = start_up_rows(plain, write_paste(folder / "paste.txt"), options.rounds)
        (small, _), (large, one_pass) = (time_log(folder / "train.log", size, options.rounds) for size in (10, 100))
    rows += [Row("100 MB log", large, one_pass, "one regex pass", 8), Row("100 MB log", large, small, "10 MB log", 11)]
    table = [(row.cells(), row.is_met) for row in rows]
    peak = ["Its peak memory", f"{memory:.0f} MB", f"plain design: {plain_memory:.0f} MB", ""]
    table.insert(2, ([*peak, f"under {MOST_MEGABYTES} MB"], memory < MOST_MEGABYTES))
    print("| What | triage | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    for cells, is_met in table:
        print(f"| {' | '.join(cells)} | {'yes' if is_met else 'no'} |")
    return int(not all(is_met for _, is_met in table))


if __name__ == "__main__":
    sys.exit(main())

"""Check that the reader's memory is bounded and its time linear on very large pastes.

    python benchmarks/large_pastes.py [--scale 0.1]

Each paste is piped to a fresh process, at a tenth of its size and at its full size. Exits 1 when one misses its
evidence, needs too much memory or grows faster than linearly. Unix only.
"""

import argparse
import itertools
import os
import string
import subprocess
import sys
from collections.abc import Callable, Iterator

MOST_MEGABYTES = 300
MOST_GROWTH = 13  # for ten times the input, with room for a busy machine
ERROR = b"RuntimeError: the needle"
READ = "import sys, triage.paste as p; print(p.read_paste(sys.stdin.buffer).errors[-1].message[:24])"


def training_log(scale: float) -> Iterator[bytes]:
    line = "2025-01-02 10:00:00,123 INFO epoch 3 step {} loss: {:.4f} acc: 0.8125 lr: 3.0e-04 time: 0.215\n"
    block = "".join(line.format(1_000_000 + n, 2 + n % 97 / 1000) for n in range(10_800)).encode()
    yield from itertools.repeat(block, int(1024 * scale))


def one_line(unit: bytes) -> Callable[[float], Iterator[bytes]]:
    return lambda scale: itertools.repeat(unit * ((1 << 19) // len(unit)), int(100 * scale))


def metric_names(scale: float) -> Iterator[bytes]:
    names = itertools.product(string.ascii_lowercase, repeat=5)
    for _ in range(int(1000 * scale)):
        yield "".join(f"loss_{''.join(name)}: 0.5\n" for name in itertools.islice(names, 1000)).encode()


PASTES = {
    "1 GB training log": training_log,
    "50 MB line of numbers": one_line(b"0.1234, "),
    "50 MB line without a space": one_line(b"a"),
    "50 MB line of metrics": one_line(b'{"step": 120, "loss": 0.5123, "learning_rate": 0.0001, "epoch": 1.25}, '),
    "1,000,000 metric names": metric_names,
}


def measure(chunks: Iterator[bytes]) -> tuple[float, float, bool]:
    """Processor seconds, peak megabytes, and whether the error after the paste was found."""
    with subprocess.Popen([sys.executable, "-c", READ], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        process.stdin.writelines(chunks)
        process.stdin.write(b" " + ERROR)
        process.stdin.close()
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return usage.ru_utime + usage.ru_stime, megabytes, output.strip() == ERROR


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--scale", type=float, default=1.0, help="share of the full sizes, from 0.1")
    scale = parser.parse_args().scale
    failed = False
    for name, paste in PASTES.items():
        tenth = measure(paste(scale / 10))[0]
        seconds, megabytes, found = measure(paste(scale))
        holds = found and megabytes < MOST_MEGABYTES and seconds / tenth < MOST_GROWTH
        failed |= not holds
        print(
            f"{name:28}{seconds:7.1f} s{seconds / tenth:6.1f}x a tenth{megabytes:6.0f} MB  {'ok' if holds else 'FAILS'}"
        )
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())

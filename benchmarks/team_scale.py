"""Time a diagnosis with no team cases and with many, and measure what the index misses.

The store is a temporary SQLite file, or the empty database that TRIAGE_DATABASE_URL names. Its cases are made of two
phrasings of one cause and a few random words, and every third has an error. To save minutes they are encoded as they
stand, without the paste reader; they go through the same store and index as any other.

A one-shot command that has a store imports SQLAlchemy and the driver whatever the store holds. So each time is given
beside no store at all, and the target is the ratio of the full store to the same store when it was empty.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager

import numpy as np

from triage import diagnose
from triage.answer.engine import default_engine
from triage.knowledge.load import load
from triage.knowledge.locations import kb_folders
from triage.observe.digest import plain
from triage.team.cases import TeamCase
from triage.team.location import location
from triage.team.reading import ERROR, WHOLE, Reader, Reading, literal_encoder
from triage.team.store import Store

PASTES, COMMAND_RUNS = 200, 5


class QuickReader(Reader):
    def read(self, text: str) -> Reading:
        error = plain(text.partition("\n")[2])
        whole, alone = literal_encoder().encode([plain(text), error])
        return Reading({WHOLE: whole, ERROR: alone} if error else {WHOLE: whole}, "en", error, ())


def made_up_cases(count: int) -> list[TeamCase]:
    chance, by_cause = random.Random(0), defaultdict(list)
    for phrasing in load(kb_folders()).phrasings:
        for cause in phrasing.causes[:1]:
            by_cause[cause].append(" ".join(phrasing.text.split())[:200])
    words = sorted({word for texts in by_cause.values() for text in texts for word in text.split() if word.isalpha()})
    causes, cases = sorted(by_cause), []
    for number in range(count):
        first, second = chance.choices(by_cause[cause := chance.choice(causes)], k=2)
        joint = " " if number % 3 else "\nRuntimeError: "
        cases.append(TeamCase(f"{first}{joint}{second} {' '.join(chance.sample(words, 4))}", cause, "A fix."))
    return cases


@contextmanager
def no_store():
    before = dict(os.environ)
    os.environ.pop("TRIAGE_DATABASE_URL", None)
    os.environ["TRIAGE_DATA_DIR"] += "/none"
    yield
    os.environ.update(before)


def compare(name: str, work, inputs) -> float:
    """By turns, so that a busy machine slows both alike."""

    def timed(given) -> float:
        start = time.perf_counter()
        work(given)
        return 1000 * (time.perf_counter() - start)

    without, with_store = [], []
    for given in inputs:
        with no_store():
            without.append(timed(given))
        with_store.append(timed(given))
    none, many = statistics.median(without), statistics.median(with_store)
    print(f"{name}: median {none:.1f} ms with no store, {many:.1f} ms with it: {many / none:.2f} times")
    return many / none


def one_shot(paste: str) -> None:
    subprocess.run([sys.executable, "-m", "triage"], input=paste.encode(), capture_output=True, check=True)


def beside_no_store(state: str, pastes: list[str]) -> np.ndarray:
    assert not any(diagnose(paste).notices for paste in pastes), "the store was not searched"
    in_process = compare(f"{state}, in a process", diagnose, pastes)
    return np.array([in_process, compare(f"{state}, one-shot command", one_shot, pastes[:COMMAND_RUNS])])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=100_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TRIAGE_DATA_DIR"] = folder
        engine, cases = default_engine(), made_up_cases(options.cases)
        store = Store(location(), reader := QuickReader(engine.index))
        if present := store.page(limit=1)[1]:
            sys.exit(f"The database holds {present} cases. Give it an empty one.")
        pastes = [case.text for case in random.Random(2).sample(load(kb_folders()).cases, PASTES)]
        empty, start = beside_no_store("empty", pastes), time.perf_counter()
        store.add(cases)
        print(f"stored {len(cases)} cases in {time.perf_counter() - start:.0f} s", flush=True)
        chance, hits = random.Random(1), []
        for case in chance.sample(cases, min(PASTES, len(cases))):
            retold = "".join(word for word in case.text.replace(" ", " \0").split("\0") if chance.random() < 0.8)
            hits.append(case.text in {near.text for near, _ in store.search.neighbours([reader.read(retold)]).found})
        print(f"a case is among those found for a copy that lacks a fifth of its words: {np.mean(hits):.3f}")
        ratios = beside_no_store("full", pastes) / empty
        store.database.close()
    print("full store against empty: {:.2f} times in a process, {:.2f} times as a command".format(*ratios))
    sys.exit(int(ratios.max() > 2))


if __name__ == "__main__":
    main()

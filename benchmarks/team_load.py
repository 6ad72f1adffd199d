"""Many clients against a gunicorn that this starts on loopback: are there any 5xx, and does memory stay flat?

The store is a temporary SQLite file, or the database that TRIAGE_DATABASE_URL names. One request in twenty saves a
case, and each is deleted at the end.
"""

import argparse
import json
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import psutil

from triage.answer.engine import default_engine
from triage.knowledge.load import load
from triage.knowledge.locations import kb_folders

WRITE_SHARE = 0.05
WARM_UP_PASSES = 2
# From the first sample to the last.
MOST_GROWTH = 1.1


def call(port: int, method: str, path: str, body: dict | None = None) -> tuple[int, dict]:
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request(method, f"/api/v1/{path}", body and json.dumps(body), {"Content-Type": "application/json"})
        answer = connection.getresponse()
        return answer.status, json.loads(answer.read() or "{}")
    except (OSError, HTTPException, ValueError):
        return 599, {}
    finally:
        connection.close()


def client(port: int, seed: int, until: float, cases: list) -> list[tuple[str, float, str | None]]:
    chance, results = random.Random(seed), []
    while (start := time.monotonic()) < until:
        case = chance.choice(cases)
        body = {"text": f"{case.text}\nrun {chance.random()}"}  # never the same paste twice
        if chance.random() < WRITE_SHARE:
            status, answer = call(port, "POST", "cases", {**body, "cause": case.causes[0], "fix": "A fix."})
        else:
            status, answer = call(port, "POST", "triage", body)
        outcome = "without the store" if answer.get("notices") else str(status)
        results.append((outcome, time.monotonic() - start, answer.get("id")))
    return results


def run(server: psutil.Popen, port: int, clients: int, seconds: int) -> bool:
    cases = [case for case in load(kb_folders()).cases if case.causes]
    with ThreadPoolExecutor(clients) as pool:
        # Patterns are compiled on first use, so a worker grows until it has met most kinds of paste.
        list(pool.map(lambda case: call(port, "POST", "triage", {"text": case.text}), cases * WARM_UP_PASSES))
        until, megabytes = time.monotonic() + seconds, []
        running = [pool.submit(client, port, seed, until, cases) for seed in range(clients)]
        for _ in range(6):
            time.sleep(seconds / 6)
            megabytes.append(sum(worker.memory_info().rss for worker in server.children()) >> 20)
        results = [result for each in running for result in each.result()]
    outcomes = Counter(outcome for outcome, *_ in results)
    lost = sum(call(port, "DELETE", f"cases/{case_id}")[0] != 204 for *_, case_id in results if case_id)
    cuts = statistics.quantiles([took for _, took, _ in results], n=100)
    print(f"{len(results) / seconds:.0f} requests a second; outcomes {dict(outcomes)}; lost writes {lost}")
    print(f"median {cuts[49]:.2f} s, 99th percentile {cuts[98]:.2f} s; workers' memory in MB {megabytes}")
    return outcomes.keys() <= {"200", "201"} and not lost and megabytes[-1] <= MOST_GROWTH * megabytes[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    default_engine()  # builds the index once, for the workers too
    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", "gunicorn", "--workers", "2", "--threads", "4", "--log-level", "warning"]
        server = psutil.Popen(
            [*command, "--bind", f"fd://{listener.fileno()}", "app:app"],
            cwd=Path(__file__).parent.parent,
            env={**os.environ, "TRIAGE_DATA_DIR": folder, "OMP_NUM_THREADS": "1"},
            stdin=subprocess.DEVNULL,
            pass_fds=[listener.fileno()],
        )
        try:
            passed = run(server, listener.getsockname()[1], options.clients, options.seconds)
        finally:
            server.terminate()
            server.wait()
    sys.exit(not passed)


if __name__ == "__main__":
    main()

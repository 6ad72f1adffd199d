"""Run a command as if nothing stood between it and the shell, and keep what a diagnosis needs."""

import math
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from triage.watch.lookout import Detector, Lookout
from triage.watch.relay import POLL_SECONDS, open_relays
from triage.watch.signals import Forwarder
from triage.watch.transcript import Transcript

# The time that torchrun and Slurm also leave between SIGTERM and SIGKILL.
GRACE_SECONDS = 30.0
REQUESTS_TO_END = frozenset(
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK") if hasattr(signal, name)
)
# A run that ends this soon after such a request, time enough to save a checkpoint, ended because of it.
WIND_DOWN_SECONDS = 300.0


@dataclass(frozen=True)
class Outcome:
    status: int  # negative for death by a signal
    output: bytes  # of a run that was ended after a NaN, only up to the NaN: how it was ended is no evidence
    saw_nan: bool
    interrupted: bool  # by Ctrl-C, a scheduler or a closed terminal
    stopped: bool  # by us, at the NaN


def watch(
    command: Sequence[str], make_detector: Callable[[], Detector], on_nan: Callable[[], None], stop_on_nan: bool = False
) -> Outcome:
    """Run `command` to its end. Raises OSError only when it cannot be started."""
    transcript = Transcript()
    saw_nan = threading.Event()
    requested_at = -math.inf
    up_to_nan = b""
    stopped = False

    def note_nan() -> None:
        nonlocal up_to_nan
        transcript.pin()
        up_to_nan = transcript.read()
        try:
            on_nan()
        finally:
            saw_nan.set()

    def listen(stream: int, chunk: bytes) -> None:
        lookout.show(transcript.add(stream, chunk))

    def resize() -> None:
        for relay in relays:
            relay.copy_window_size()

    relays = open_relays(listen)
    with Forwarder(resize) as forwarder:
        # Python holds back what it prints to a pipe: a NaN would show late, and a kill would lose the last lines.
        environment = {"PYTHONUNBUFFERED": "1", **os.environ}
        child = subprocess.Popen(
            command, stdout=relays[0].writer, stderr=relays[-1].writer, env=environment, close_fds=False
        )
        lookout = Lookout(make_detector, note_nan)
        for relay in relays:
            relay.start()
        running = True
        while running:
            with suppress(subprocess.TimeoutExpired):
                child.wait(POLL_SECONDS)
            running = child.returncode is None
            for number in forwarder.take():
                if number in REQUESTS_TO_END and not stopped:
                    requested_at = time.monotonic()
                forwarder.forward(number, child)
            if running and stop_on_nan and saw_nan.is_set() and not stopped:
                stopped = True
                threading.Thread(target=stop_tree, args=(child,)).start()
        for relay in relays:
            relay.finish()
    lookout.finish()
    interrupted = not stopped and time.monotonic() - requested_at < WIND_DOWN_SECONDS
    output = up_to_nan if up_to_nan and (stopped or interrupted) else transcript.read()
    return Outcome(child.returncode, output, saw_nan.is_set(), interrupted, stopped)


def stop_tree(child: "subprocess.Popen[bytes]", grace_seconds: float = GRACE_SECONDS) -> None:
    """End the child and its descendants: a shell script passes no signal to the Python that holds the GPU."""
    import psutil

    def alive(process: psutil.Process) -> bool:
        with suppress(psutil.Error):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        return False

    processes = []
    with suppress(psutil.Error):
        processes.append(psutil.Process(child.pid))
        processes += processes[0].children(recursive=True)
    for process in processes:
        with suppress(psutil.Error):
            process.terminate()
    # psutil.wait_procs would reap the child, and take its exit status from Popen.
    deadline = time.monotonic() + grace_seconds
    while any(map(alive, processes)) and time.monotonic() < deadline:
        time.sleep(POLL_SECONDS)
    for process in filter(alive, processes):
        with suppress(psutil.Error):
            process.kill()

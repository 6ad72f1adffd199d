"""Let each signal reach the child exactly once, and end the way that the child ended."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any, NoReturn

# SIGUSR1 and SIGUSR2 are how schedulers ask for a checkpoint before a time limit.
FORWARDED = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGBREAK")
# Time for the witness to die of a signal, on a busy machine.
WITNESS_SECONDS = 0.25
# A shell reports death by signal N as this plus N.
SHELL_SIGNAL_BASE = 128


class Forwarder:
    """Catches our signals while the child runs.

    The child shares our process group, so that the keyboard, Ctrl-Z and a scheduler's kill work as they do without
    us. A signal to the group (Ctrl-C) has then reached it already, and a second would cut short the checkpoint that
    it saves on the first. A signal to us alone has not. An idle witness in the group tells which it was, by dying.
    """

    def __init__(self, on_resize: Callable[[], None]) -> None:
        self._on_resize = on_resize
        self._pending: list[int] = []
        self._previous: dict[int, Any] = {}
        self._witness: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> "Forwarder":
        for name in (*FORWARDED, "SIGWINCH"):
            number = getattr(signal, name, None)
            # What nohup ignores for us stays ignored, for the child to inherit.
            if number is not None and signal.getsignal(number) != signal.SIG_IGN:
                self._previous[number] = signal.signal(number, self._note)
        self._replace_witness()
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss_witness()
        for number, handler in self._previous.items():
            signal.signal(number, handler)

    def take(self) -> list[int]:
        """The signals caught since the last call."""
        return [self._pending.pop(0) for _ in range(len(self._pending))]

    def forward(self, number: int, child: "subprocess.Popen[bytes]") -> None:
        if sys.platform == "win32":
            return  # The console sends Ctrl-C and Ctrl-Break to every process on it.
        if number == signal.SIGWINCH:
            self._on_resize()
        elif self._reached_group(number):
            return
        child.send_signal(number)

    def _note(self, number: int, _frame: FrameType | None) -> None:
        self._pending.append(number)

    def _reached_group(self, number: int) -> bool:
        if self._witness is None:
            return number == signal.SIGINT  # Most likely the keyboard.
        with suppress(subprocess.TimeoutExpired):
            self._witness.wait(WITNESS_SECONDS)
        status = self._witness.returncode
        if status is not None:
            self._replace_witness()
            # Whatever else came meanwhile was part of the same burst, as when `timeout` signals us and then the group.
            self._pending[:] = [other for other in self._pending if other != -status]
        return status == -number

    def _replace_witness(self) -> None:
        self._dismiss_witness()
        if sys.platform != "win32":
            with suppress(OSError):
                self._witness = subprocess.Popen(
                    ["/bin/sh", "-c", "ulimit -c 0; exec cat"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                )

    def _dismiss_witness(self) -> None:
        if self._witness is not None:
            self._witness.kill()
            self._witness.communicate()
            self._witness = None


def exit_like(status: int) -> NoReturn:
    """Exit with `status`, or die of signal `-status`: a shell's loop stops on Ctrl-C only if we do."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError, AttributeError):  # Broken, closed, or never open.
            stream.flush()
    if sys.platform == "win32":
        sys.exit(status - (1 << 32) if status >= 1 << 31 else status)  # An NTSTATUS has to fit a signed int.
    elif status < 0:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # Our core must not overwrite the child's.
        with suppress(OSError):  # SIGKILL has no handler to reset.
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
        status = SHELL_SIGNAL_BASE - status  # A container's first process cannot kill itself.
    sys.exit(status)

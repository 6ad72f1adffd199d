"""Carry a child's output to ours, byte for byte, and show a copy to a listener."""

import os
import select
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

STDOUT, STDERR = 1, 2
CHUNK_BYTES = 1 << 16
# How soon an idle relay notices that the child has ended.
POLL_SECONDS = 0.05
# More than any pipe holds: whatever comes after this much was written by a process that outlived the child.
DRAIN_BYTES = 2 << 20
# Windows cannot poll a pipe, so there a relay that has read nothing for this long is left behind.
WINDOWS_QUIET_SECONDS = 1.0

Listener = Callable[[int, bytes], None]


def write_all(target: int, data: bytes) -> None:
    while data:
        try:
            data = data[os.write(target, data) :]
        except BlockingIOError:  # Another program left the shared descriptor non-blocking.
            select.select([], [target], [])


class Relay:
    """Stands in for one of our streams: a pseudo-terminal for a terminal, so that progress bars work, else a pipe."""

    def __init__(self, target: int, listener: Listener) -> None:
        self.target = target
        self._listener = listener
        self._reader, self.writer = _open_channel(target)
        self._child_ended = threading.Event()
        self._idle_since: float | None = None
        self._thread = threading.Thread(target=self._carry, daemon=True)
        self.copy_window_size()

    def start(self) -> None:
        os.close(self.writer)
        self._thread.start()

    def finish(self) -> None:
        """Return once everything that the child wrote has been passed on."""
        self._child_ended.set()
        while self._thread.is_alive():
            self._thread.join(POLL_SECONDS)
            idle_since = self._idle_since
            if idle_since is not None and time.monotonic() - idle_since > WINDOWS_QUIET_SECONDS:
                return

    def copy_window_size(self) -> None:
        if sys.platform != "win32":
            import fcntl
            import termios

            with suppress(OSError):
                fcntl.ioctl(self._reader, termios.TIOCSWINSZ, fcntl.ioctl(self.target, termios.TIOCGWINSZ, bytes(8)))

    def _carry(self) -> None:
        drained = 0
        try:
            while drained < DRAIN_BYTES:
                ended = self._child_ended.is_set()
                chunk = self._read()
                if chunk is None and ended:
                    break
                if chunk is None:
                    continue
                if not chunk or not self._pass_on(chunk):
                    return
                drained += len(chunk) if ended else 0
            self._hand_over()
        finally:
            os.close(self._reader)

    def _read(self) -> bytes | None:
        """The next chunk, empty at the end of the stream, or None when there is nothing yet."""
        if sys.platform == "win32":
            self._idle_since = time.monotonic()
        elif not select.select([self._reader], [], [], POLL_SECONDS)[0]:
            return None
        try:
            return os.read(self._reader, CHUNK_BYTES)
        except OSError:  # Linux ends a pseudo-terminal with EIO.
            return b""
        finally:
            self._idle_since = None

    def _pass_on(self, chunk: bytes) -> bool:
        try:
            write_all(self.target, chunk)
        except BrokenPipeError:
            return False  # As after `| head`: closing our end lets the child meet the same broken pipe.
        except OSError:
            pass  # A full disk or a closed terminal loses the text. It need not stop the training too.
        with suppress(Exception):
            self._listener(self.target, chunk)
        return True

    def _hand_over(self) -> None:
        """A background process still holds the stream, and would die of SIGPIPE if nobody read it."""
        with suppress(OSError):
            subprocess.Popen(["cat"], stdin=self._reader, stdout=self.target, stderr=subprocess.DEVNULL)


def open_relays(listener: Listener) -> list[Relay]:
    """Relays for stdout and stderr. One serves both when they lead to the same place, which keeps their order."""
    for stream in (0, STDOUT, STDERR):
        try:
            os.fstat(stream)
        except OSError:  # Closed, as by `>&-`. A pipe of ours would take its number and be fed its own output.
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
    shared = sys.platform != "win32" and os.path.sameopenfile(STDOUT, STDERR)
    return [Relay(target, listener) for target in ([STDOUT] if shared else [STDOUT, STDERR])]


def _open_channel(target: int) -> tuple[int, int]:
    if sys.platform != "win32" and os.isatty(target):
        import termios

        with suppress(OSError):  # With no pseudo-terminal left, a pipe still carries the run.
            reader, writer = os.openpty()
            modes = termios.tcgetattr(writer)
            modes[1] &= ~termios.OPOST  # The real terminal turns \n into \r\n; twice would change the bytes.
            termios.tcsetattr(writer, termios.TCSANOW, modes)
            return reader, writer
    return os.pipe()

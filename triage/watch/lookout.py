"""Read a run's output for a lasting NaN on a thread of its own, so that a slow or faulty reader never holds it up."""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress

# With chunks of at most 128 KiB this bounds the backlog. Past it the oldest go unread: a lasting NaN shows again.
BACKLOG_CHUNKS = 256
# After the run, the backlog is worth this long a wait.
CATCH_UP_SECONDS = 10.0

Detector = Callable[[bytes], bool]


class Lookout:
    def __init__(self, make_detector: Callable[[], Detector], on_sighting: Callable[[], None]) -> None:
        self._make_detector = make_detector
        self._on_sighting = on_sighting
        self._backlog: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._read, daemon=True)
        self._thread.start()

    def show(self, lines: bytes) -> None:
        if lines and self._thread.is_alive():
            if self._backlog.qsize() >= BACKLOG_CHUNKS:
                with suppress(queue.Empty):
                    self._backlog.get_nowait()
            self._backlog.put(lines)

    def finish(self) -> None:
        self._backlog.put(None)
        self._thread.join(CATCH_UP_SECONDS)

    def _read(self) -> None:
        with suppress(Exception):
            detect = self._make_detector()
            while (lines := self._backlog.get()) is not None:
                if detect(lines):
                    self._on_sighting()
                    return

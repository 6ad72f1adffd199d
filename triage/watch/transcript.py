"""A run's output in bounded memory: how it began, what led to the first NaN, and how it ended."""

import threading

HEAD_BYTES = 256 << 10
TAIL_BYTES = 2 << 20
# Output with no line break is cut here, rather than held without limit.
LINE_BYTES = 64 << 10
# Dropped lines come back blank, so that evidence keeps its line numbers, unless there are more than this.
MOST_BLANK_LINES = 1_000_000


class Transcript:
    """Joins streams by whole lines, so that a warning on stderr never splits a line of stdout. Thread-safe."""

    def __init__(self, head_bytes: int = HEAD_BYTES, tail_bytes: int = TAIL_BYTES) -> None:
        self._head_bytes = head_bytes
        self._tail_bytes = tail_bytes
        self._kept = bytearray()
        self._dropped_lines = 0
        self._tail = bytearray()
        self._unfinished: dict[int, bytes] = {}
        self._last_stream: int | None = None
        self._lock = threading.Lock()

    def add(self, stream: int, chunk: bytes) -> bytes:
        """Record a chunk, and return the lines and progress-bar redraws that it completes."""
        with self._lock:
            data = self._unfinished.get(stream, b"") + chunk
            end = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
            if len(data) - end > LINE_BYTES:
                end = len(data)
            lines, self._unfinished[stream] = data[:end], data[end:]
            if not lines:
                return b""
            if stream != self._last_stream and self._tail and not self._tail.endswith(b"\n"):
                lines = b"\n" + lines
            self._last_stream = stream
            self._tail += lines
            if len(self._tail) > 2 * self._tail_bytes:
                self._trim()
            return lines

    def pin(self) -> None:
        """Keep the present tail for good."""
        with self._lock:
            self._kept = self._joined()
            self._dropped_lines = 0
            self._tail = bytearray()

    def read(self) -> bytes:
        with self._lock:
            return bytes(self._joined()) + b"\n".join(rest for rest in self._unfinished.values() if rest)

    def _joined(self) -> bytearray:
        return self._kept + b"\n" * min(self._dropped_lines, MOST_BLANK_LINES) + self._tail

    def _trim(self) -> None:
        if not self._kept:
            end = self._line_start(self._head_bytes)
            self._kept, self._tail = self._tail[:end], self._tail[end:]
        end = self._line_start(len(self._tail) - self._tail_bytes)
        self._dropped_lines += self._tail.count(b"\n", 0, end)
        del self._tail[:end]

    def _line_start(self, near: int) -> int:
        near = max(near, 0)
        for separator in (b"\n", b"\r"):
            if (found := self._tail.find(separator, near, near + LINE_BYTES)) >= 0:
                return found + 1
        return near

"""A token bucket for each client, in bounded memory."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable

_MOST_CLIENTS = 10_000
_MINUTE = 60


class RateLimiter:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()  # requests left, and when
        self._lock = threading.Lock()

    def wait(self, client: str, per_minute: int) -> float:
        """Counts a request and gives 0, or gives the seconds until one is allowed."""
        with self._lock:
            now = self._clock()
            left, then = self._buckets.pop(client, (per_minute, now))
            left = min(per_minute, left + (now - then) * per_minute / _MINUTE)
            self._buckets[client] = left - (left >= 1), now
            if len(self._buckets) > _MOST_CLIENTS:
                self._buckets.popitem(last=False)
        return max(1 - left, 0) * _MINUTE / per_minute

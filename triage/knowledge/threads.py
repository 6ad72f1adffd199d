"""The identity of a public thread, and which threads are reserved for measuring."""

import hashlib
import re

_GITHUB = re.compile(r"github\.com/[^/]+/([^/]+)/(?:issues|pull|discussions)/(\d+)")
RESERVE_ONE_IN = 4


def thread_key(address: str) -> str:
    """One key for all spellings of an address. The owner is left out because repositories change owners."""
    if github := _GITHUB.search(address):
        return f"{github[1].lower()}#{github[2]}"
    return re.sub(r"^https?://(www\.)?|[?#].*$", "", address).rstrip("/.,").lower()


def repository_hash(address: str) -> int:
    return int(hashlib.sha256(thread_key(address).partition("#")[0].encode()).hexdigest(), 16)


def is_reserved(address: str) -> bool:
    return repository_hash(address) % RESERVE_ONE_IN == 0

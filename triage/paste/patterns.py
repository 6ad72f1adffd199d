"""Regular expressions that are compiled on first use, since a short paste needs few of them."""

import re
from collections.abc import Iterable
from functools import cached_property


class Lazy:
    def __init__(self, pattern: str, flags: int = 0) -> None:
        self._pattern = pattern
        self._flags = flags

    @cached_property
    def re(self) -> "re.Pattern[str]":
        return re.compile(self._pattern, self._flags)


DIGITS = Lazy(r"[0-9]+")


def template(text: str) -> str:
    """What is the same in every line that one print statement writes."""
    return DIGITS.re.sub("0", text)


def has_any(text: str, marks: Iterable[str]) -> bool:
    """Quicker than a pattern of alternatives, and with nothing to compile. Most lines stop at such a test."""
    for mark in marks:  # noqa: SIM110 (a generator takes twice as long)
        if mark in text:
            return True
    return False


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def han_count(text: str) -> int:
    return 0 if text.isascii() else sum("\u3400" <= char <= "\u9fff" for char in text)

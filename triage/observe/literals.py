"""The words that a pattern cannot match without.

Python's own parser reads the pattern; whatever it cannot read simply has no required words, and always runs.
"""

import re
import sys
import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import Any

from triage.observe.prefilter import BOUNDARY, LONGEST_WORD, AtLeast, marked

_parser: Any = import_module("re._parser" if sys.version_info >= (3, 11) else "sre_parse")
_UNICODE_CLASS = re.compile(r"\\[pP](\{\w+\}|\w)")
_POSIX_CLASS = re.compile(r"\[:\^?[a-z]+:\]")  # which Python would misread
# Beyond this many, a run of alternatives is split in two rather than multiplied out.
_MOST_SPELLINGS = 8
_NOTHING = AtLeast(0, ())


@cache
def _word(spelling: str) -> str:
    """As it stands in a marked text. Only the pattern's own `\\b` says that there is a boundary at either end."""
    inside = marked(spelling.replace(BOUNDARY, "")).strip(BOUNDARY)
    before, after = (BOUNDARY if inside and edge == BOUNDARY else "" for edge in (spelling[:1], spelling[-1:]))
    return (before + inside + after)[:LONGEST_WORD]


def _any_of(parts: Iterable[AtLeast | str]) -> AtLeast | str:
    distinct = tuple(dict.fromkeys(parts))
    if "" in distinct or _NOTHING in distinct:
        return _NOTHING
    return distinct[0] if len(distinct) == 1 else AtLeast(1, distinct)


def _all_of(parts: Iterable[AtLeast | str]) -> AtLeast | str:
    distinct = tuple(part for part in dict.fromkeys(parts) if part != _NOTHING)
    return distinct[0] if len(distinct) == 1 else AtLeast(len(distinct), distinct)


def _spellings(operation: Any, argument: Any) -> list[str] | None:
    """Every text that one item can match, when they are few."""
    if operation is _parser.LITERAL:
        return [chr(argument)]
    if operation is _parser.AT:
        return [BOUNDARY if argument is _parser.AT_BOUNDARY else ""]
    if operation is _parser.IN and all(kind is _parser.LITERAL for kind, _ in argument):
        return [chr(code) for _, code in argument]
    if operation is _parser.SUBPATTERN:
        return _all_spellings(argument[-1])
    if operation is _parser.BRANCH:
        words: list[str] = []
        for branch in argument[1]:
            if not (more := _all_spellings(branch)):
                return None
            words += more
        return words
    return None


def _all_spellings(items: Any) -> list[str] | None:
    words = [""]
    for operation, argument in items.data:
        endings = _spellings(operation, argument)
        if not endings or len(words) * len(endings) > _MOST_SPELLINGS:
            return None
        words = [word + ending for word in words for ending in endings]
    return words


def _requirements(items: Any) -> Iterator[AtLeast | str]:
    run = [""]
    for operation, argument in items.data:
        endings = _spellings(operation, argument)
        if endings and len(run) * len(endings) <= _MOST_SPELLINGS:
            run = [word + ending for word in run for ending in endings]
            continue
        yield _any_of(map(_word, run))
        run = endings or [""]
        if endings:
            continue
        if operation is _parser.BRANCH:
            yield _any_of(_all_of(_requirements(branch)) for branch in argument[1])
        elif operation is _parser.SUBPATTERN or (operation in (_parser.MIN_REPEAT, _parser.MAX_REPEAT) and argument[0]):
            yield from _requirements(argument[-1])
    yield _any_of(map(_word, run))


def required_words(pattern: str) -> AtLeast:
    if _POSIX_CLASS.search(pattern):
        return _NOTHING
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", FutureWarning)
            items = _parser.parse(_UNICODE_CLASS.sub(r"\\w", pattern))
    except re.error:
        return _NOTHING
    return AtLeast(1, (_all_of(_requirements(items)),))

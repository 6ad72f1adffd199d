"""The words that a pattern cannot match without.

Compiling every signature takes longer than the rest of a diagnosis, so only those whose words occur are compiled.
Python's own parser reads the pattern; whatever it cannot read simply has no required words, and always runs.
"""

import re
import sys
import warnings
from collections.abc import Iterator
from importlib import import_module
from typing import Any

# One of these words must occur.
Clause = list[str]

_parser: Any = import_module("re._parser" if sys.version_info >= (3, 11) else "sre_parse")
_UNICODE_CLASS = re.compile(r"\\[pP](\{\w+\}|\w)")
_MOST_CLAUSES = 3
_MOST_SPELLINGS = 24
_LONGEST_WORD = 24


def _rarity(clause: Clause) -> tuple[int, int]:
    return min(len(word.encode()) for word in clause), -len(clause)


def _spellings(operation: str, argument: Any) -> list[str] | None:
    """Every text that one item can match, when they are few."""
    if operation == "LITERAL":
        return [chr(argument).lower()]
    if operation == "AT":
        return [""]
    if operation == "IN" and all(str(kind) == "LITERAL" for kind, _ in argument):
        return [chr(code).lower() for _, code in argument]
    if operation == "SUBPATTERN":
        return _all_spellings(argument[-1])
    if operation == "BRANCH":
        branches = [_all_spellings(branch) for branch in argument[1]]
        return [word for words in branches for word in words or ()] if all(branches) else None
    return None


def _all_spellings(items: Any) -> list[str] | None:
    words = [""]
    for operation, argument in items:
        endings = _spellings(str(operation), argument)
        if not endings or len(words) * len(endings) > _MOST_SPELLINGS:
            return None
        words = [word + ending for word in words for ending in endings]
    return words


def _candidates(items: Any) -> Iterator[Clause]:
    run = [""]
    for operation, argument in items:
        name = str(operation)
        if endings := _spellings(name, argument):
            if len(run) * len(endings) > _MOST_SPELLINGS:
                yield run
                run = [""]
            run = [word + ending for word in run for ending in endings]
            continue
        yield run
        run = [""]
        if name == "SUBPATTERN" or (name.endswith("_REPEAT") and argument[0] > 0):
            yield from _candidates(argument[-1])
        elif name == "BRANCH" and all(branches := [_clauses(branch) for branch in argument[1]]):
            for rank in range(min(_MOST_CLAUSES, max(map(len, branches)))):
                yield [word for clauses in branches for word in clauses[min(rank, len(clauses) - 1)]]
    yield run


def _clauses(items: Any) -> list[Clause]:
    return sorted((clause for clause in _candidates(items) if all(clause)), key=_rarity, reverse=True)


def required_words(pattern: str) -> list[Clause]:
    """Clauses that must all hold in the lower-cased text."""
    if "[:" in pattern and ":]" in pattern and re.search(r"\[:\^?[a-z]+:\]", pattern):
        return []  # a POSIX class, which Python would misread
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", FutureWarning)
            items = _parser.parse(_UNICODE_CLASS.sub(r"\\w", pattern))
    except re.error:
        return []
    return [sorted({word[:_LONGEST_WORD] for word in clause}) for clause in _clauses(items)[:_MOST_CLAUSES]]

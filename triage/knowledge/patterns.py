"""Compiling a signature, and its `when` condition."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any

import re2

from triage.knowledge.records import Signature
from triage.paste.patterns import Lazy

_COMPARISON = Lazy(r"\s*(?:([\d.]+) ?\* ?)?([\w.-]+) ?(==|!=|<=|>=|<|>) ?(?:([\d.]+) ?\* ?)?([\w.-]+)\s*")
_QUANTITY = Lazy(r"\s*(-?\d+\.?\d*(?:e[-+]?\d+)?) ?(?:([kmgt])i?b?|b|bytes)?\s*", re.IGNORECASE)
# The first alternatives step over quoted text, escapes and character classes.
_GAP = re.compile(r"\\Q.*|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^]])*\]|(\{\d+,\d\d+\})")
_OPERATORS: dict[str, Callable[[float, float], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}
# A message repeats on every rank and step; past this many, further matches add nothing.
MOST_MATCHES = 20


@cache
def compiled(pattern: str) -> Any:
    """For UTF-8 bytes, which spares RE2's wrapper from encoding the paste once a pattern."""
    options = re2.Options()
    options.case_sensitive = False
    options.log_errors = False
    return re2.compile(pattern.encode(), options)


@cache
def _unbounded(pattern: str) -> Any:
    """Matches wherever `pattern` does, and is far quicker to compile and to run: RE2 spells out each counted gap."""
    loose = _GAP.sub(lambda part: "*" if part[1] else part[0], pattern)
    return compiled(loose) if loose != pattern else None


def group_names(pattern: str) -> set[str]:
    return {name.decode() for name in compiled(pattern).groupindex}


def _quantity(text: str) -> float | None:
    match = _QUANTITY.re.fullmatch(text)
    if not match:
        return None
    return float(match[1]) * (1 << 10 * (1 + "kmgt".index(match[2].lower())) if match[2] else 1)


def holds(when: str, captured: Mapping[str, str]) -> bool:
    """Raises ValueError for a condition that cannot be read."""
    for clause in when.split(" and "):
        match = _COMPARISON.re.fullmatch(clause)
        if not match:
            raise ValueError(f"cannot read the condition {clause!r}")
        left, right = (_quantity(captured.get(name, name)) for name in (match[2], match[5]))
        if left is None or right is None:
            return False
        if not _OPERATORS[match[3]](left * float(match[1] or 1), right * float(match[4] or 1)):
            return False
    return True


def find(signature: Signature, text: bytes) -> Iterator[tuple[int, int, dict[str, str]]]:
    """Start, end and captured values of each match that meets the signature's condition."""
    if (loose := _unbounded(signature.pattern)) and not loose.search(text):
        return
    for match in islice(compiled(signature.pattern).finditer(text), MOST_MATCHES):
        captured = {name.decode(): value.decode(errors="ignore") for name, value in match.groupdict().items() if value}
        if not signature.when or holds(signature.when, captured):
            yield match.start(), match.end(), captured

"""The short text that stands for a paste in the lexical model and the encoder."""

import re
from collections.abc import Collection, Iterable

from triage.messages import say
from triage.paste import Line, Paste, Shape, fold

# Characters kept of each kind of line, so that a long log cannot drown the person's words or the error.
_BUDGETS = {"prose": 1500, "error": 1000, "warning": 400, "code": 500, "output": 500, "metric": 300, "frame": 240}
_FOLDERS = re.compile(r"(?<![^\s\"'(=])(?:[a-z]:)?[\w.~-]{0,40}(?:[/\\]+[\w.<>~-]{1,40}){2,12}[/\\]")
_CLUTTER = re.compile(r"0x[0-9a-f]+|\d{4}[-/]\d\d[-/]\d\d|\d+:\d\d(?::\d\d)?[\d.,]*|(?<=\.\d\d\d)\d+|[=*#_~|█-]{3,}")


def plain(text: str) -> str:
    """Without what differs between two reports of one problem: folders, addresses, times and far decimals."""
    return _CLUTTER.sub("", _FOLDERS.sub("", fold(text).lower()))


def describe(shape: Shape, lang: str) -> str:
    return say(f"shape.{shape.id}", lang, **{"curve": shape.curve, **dict(shape.values)})


def _within(budget: int, lines: Iterable[Line]) -> str:
    kept: dict[str, None] = {}
    room = budget
    for line in lines:
        if room <= 0:
            break
        if (text := plain(line.text[: 2 * budget])) not in kept:
            kept[text] = None
            room -= len(text) + 1
    return " ".join(kept)[:budget]


def digest(paste: Paste, left_out: Collection[Line] = ()) -> tuple[str, str]:
    """The person's words with the curve's shape in words, and the machine's output."""
    by_kind: dict[str, list[Line]] = {kind: [] for kind in _BUDGETS}
    for line in paste.lines:
        if line.kind in by_kind and line not in left_out:
            by_kind[line.kind].append(line)
    if len(paste.lines) > 100:  # a whole log: its end says more than its banner
        for kind in ("output", "warning", "metric"):
            by_kind[kind].reverse()
    by_kind["frame"].reverse()
    prose, *machine = (_within(budget, by_kind[kind]) for kind, budget in _BUDGETS.items())
    shapes = dict.fromkeys(plain(describe(shape, "en")) for shape in paste.shapes[:3])
    return " ".join(filter(None, [prose, *shapes])), " ".join(filter(None, machine))


def searchable(message: str) -> str:
    """An error as others would have reported it, short enough for a search box."""
    return plain(message)[:160].strip()

"""What the reader makes of a paste. Every record is bounded in size, and its text is masked and safe to echo."""

from dataclasses import dataclass
from typing import Literal

LineKind = Literal[
    "prose",  # the person's own words
    "code",  # code, a config or a command that the person pasted
    "error",  # an exception or a fatal message
    "warning",
    "frame",  # a traceback's header, or its file-and-line row
    "source",  # a source line quoted by a traceback or a warning
    "metric",  # a line that a curve was read from
    "output",  # any other machine output
]
CurveRole = Literal["train-loss", "loss-term", "val-loss", "train-score", "val-score", "lr", "grad-norm", "loss-scale"]
Onset = Literal["first-step", "early", "late"]


@dataclass(frozen=True)
class Line:
    """One logical line, without its wrapping. Several share a number when the paste lost its line breaks."""

    number: int
    text: str
    kind: LineKind
    source: str | None = None  # the file, notebook cell or turn, when there are several


@dataclass(frozen=True)
class Error:
    line: Line  # where the message starts
    message: str  # type and message, with its continuation lines
    rank: int | None = None
    paths: tuple[str, ...] = ()  # files of the traceback, innermost last


@dataclass(frozen=True)
class Curve:
    name: str
    role: CurveRole
    count: int
    first: float | None  # the first finite value
    last_finite: float | None
    first_nonfinite_line: int | None
    points: tuple[tuple[int, float | None], ...]  # a thinned (line, value) series; None is not finite
    source: str | None = None


@dataclass(frozen=True)
class Shape:
    """Something that a curve does. `values` holds the numbers for the sentence `shape.<id>`."""

    id: str
    curve: str
    evidence: tuple[Line, ...]
    values: tuple[tuple[str, str], ...] = ()
    onset: Onset | None = None  # when in training a value stopped being finite; None when the log cannot tell


@dataclass(frozen=True)
class Paste:
    lines: tuple[Line, ...]  # in order, repeats dropped; of a long log, the lines worth keeping
    errors: tuple[Error, ...]  # earliest first; of a chain, its root first
    curves: tuple[Curve, ...]  # the main training loss first
    shapes: tuple[Shape, ...]
    lang: str  # of the person's own words: "zh" or "en"
    line_count: int

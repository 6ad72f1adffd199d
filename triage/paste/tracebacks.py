"""Follow tracebacks, one for each rank, and collect the errors that they and bare messages report."""

from dataclasses import dataclass, field

from triage.paste.patterns import Lazy, template
from triage.paste.records import LineKind
from triage.paste.unwrap import Piece

_FRAME = Lazy(r"File \"?([^\"]{1,400}?)\"?, line \d+")
_OTHER_FRAME = Lazy(
    r"(?:File )?(\S{1,400}?\.pyx?):\d+(?:,? in\b| \w+ *\*?$|$)|(\S{1,400}(?:\.py[xc]?|>)) in [\w<.]+(?:\(|>| line|$)"
    r"|File <[^<>]{1,80}>:\d|Cell In ?\[\d*\]|Input In \[\d*\]"
)
_NATIVE_FRAME = Lazy(r"frame #\d+: |@ +0x[0-9a-f]+ |\[bt\] \(\d+\)|#\d+ +0x[0-9a-f]+|\d+ +\w+::\w|at [\w.$]+\(\w")
_NUMBERED_SOURCE = Lazy(r"(?:-*> ?|❱ )?\d+(?: |$)|\(\.\.\.")
_JOINTS = ("During handling of the above", "The above exception was the direct", "[Previous line repeated")
_WRAPPER = Lazy(
    r"Caught \w+ in |sub-exception|in user code|in converted code|terminated with the following|: *$|RemoteTraceback"
)
_NAMED_RANK = Lazy(r"\[[Rr]ank ?(\d{1,6})\]|Process (\d{1,6}) terminated")

MAX_ERRORS = 40
_MOST_PATHS = 60
_MOST_OPEN = 256
_MOST_MESSAGE_LINES = 12
_MOST_MESSAGE_CHARS = 4000
# A traceback with no frame for this many lines was cut off.
_MOST_LINES_BETWEEN_FRAMES = 40
_MOST_LINES_TO_INNER_TRACEBACK = 4


@dataclass(eq=False, repr=False)
class Failure:
    piece: Piece
    parts: list[str]
    paths: tuple[str, ...]
    is_certain: bool  # not merely logged at the level of an error
    rank: int | None
    again: "Failure | None" = None  # its latest repeat


@dataclass(eq=False, repr=False)
class _Stack:
    paths: list[str] = field(default_factory=list)
    since_frame: int = 0
    expects_source: bool = False
    has_numbered_source: bool = False
    wrapper: Failure | None = None


class Tracebacks:
    def __init__(self) -> None:
        self.failures: list[Failure] = []
        self._stacks: dict[int | None, _Stack] = {}
        self._growing: dict[int | None, Failure] = {}
        self._known: dict[str, Failure] = {}
        self._last_active = 0

    def is_busy(self, number: int) -> bool:
        """Whether this line may belong to what came just before it."""
        return bool(self._stacks or self._growing) and number - self._last_active <= _MOST_LINES_BETWEEN_FRAMES

    def is_open(self, rank: int | None) -> bool:
        return rank in self._stacks

    def has_message(self, rank: int | None) -> bool:
        return rank in self._growing

    def follow(self, piece: Piece, *, is_exception: bool) -> LineKind | None:
        """The line's kind, if it is a frame or quoted source."""
        text = piece.text.strip("│ ") or piece.text
        if "Traceback (most recent call" in text or text.startswith(_JOINTS):
            self._open(piece).expects_source = False
            return "frame"
        found = _FRAME.re.match(text) if text.startswith("File ") else None
        is_numbered = not found and (".py" in text or text.startswith(("Cell In", "Input In")) or "<" in text[:6])
        if found := found or (_OTHER_FRAME.re.match(text) if is_numbered else None):
            opened = self._open(piece)
            opened.expects_source, opened.has_numbered_source = True, is_numbered
            if found.lastindex:
                opened.paths = [*opened.paths[1 - _MOST_PATHS :], found[found.lastindex]]
            return "frame"
        if (text.startswith(("frame #", "@ ", "[bt]", "#", "at ")) or "::" in text) and _NATIVE_FRAME.re.match(text):
            self._growing.pop(piece.rank, None)
            return "frame"
        stack = self._stacks.get(piece.rank)
        if stack is None or is_exception:
            return "source" if text.startswith("---") and _NUMBERED_SOURCE.re.match(text) else None
        stack.since_frame += 1
        expected, stack.expects_source = stack.expects_source, False
        if piece.text[0] == "│" or (stack.has_numbered_source and _NUMBERED_SOURCE.re.match(text)):
            stack.since_frame, self._last_active = 0, piece.number
            return "source"
        if stack.since_frame > _MOST_LINES_BETWEEN_FRAMES:
            del self._stacks[piece.rank]
            return None
        return "source" if expected or (piece.is_indented and stack.paths) else None

    def report(self, piece: Piece, *, is_certain: bool, closes: bool) -> None:
        stack = self._stacks.pop(piece.rank, None) if closes else None
        named = _NAMED_RANK.re.search(piece.text) if "ank" in piece.text or "Process" in piece.text else None
        rank = int(named[1] or named[2]) if named else piece.rank
        failure = Failure(piece, [piece.text], tuple(stack.paths) if stack else (), is_certain, rank)
        if len(self._growing) >= _MOST_OPEN:
            self._growing.clear()
        self._growing[piece.rank], self._last_active = failure, piece.number
        if (known := self._known.get(key := template(piece.text))) and known in self.failures:
            known.paths, known.again = known.paths or failure.paths, failure
            return
        self._known[key] = failure
        # The error that a worker or a traced function raised is printed after the one that passes it on.
        if stack and stack.wrapper and stack.wrapper in self.failures:
            failure.rank = stack.wrapper.rank if rank is None else rank
            self.failures.insert(self.failures.index(stack.wrapper), failure)
        else:
            self.failures.append(failure)
        if len(self.failures) > MAX_ERRORS:
            self._forget_one()

    def extend(self, piece: Piece) -> None:
        """Add a line of plain output to the message above it."""
        if failure := self._growing.get(piece.rank):
            failure.parts.append(piece.text)
            if "Process" in piece.text and (named := _NAMED_RANK.re.search(piece.text)):
                failure.rank = int(named[1] or named[2])
            if len(failure.parts) >= _MOST_MESSAGE_LINES or sum(map(len, failure.parts)) > _MOST_MESSAGE_CHARS:
                self.end_message(piece.rank)

    def end_message(self, rank: int | None) -> None:
        self._growing.pop(rank, None)

    def abandon(self, rank: int | None) -> None:
        self._stacks.pop(rank, None)

    def _open(self, piece: Piece) -> _Stack:
        above = self._growing.pop(piece.rank, None)
        if len(self._stacks) >= _MOST_OPEN:
            self._stacks.clear()
        stack = self._stacks.setdefault(piece.rank, _Stack())
        if piece.text.startswith(_JOINTS[:2]):
            stack.paths = []
        elif above and above.is_certain and len(above.parts) <= _MOST_LINES_TO_INNER_TRACEBACK:
            is_wrapper = piece.text.startswith("Original") or any(map(_WRAPPER.re.search, above.parts))
            stack.wrapper = above if is_wrapper else None
        stack.since_frame, self._last_active = 0, piece.number
        return stack

    def _forget_one(self) -> None:
        """The first errors tell how it began and the last how it ended, so one from the middle goes."""
        doubtful = [at for at, failure in enumerate(self.failures) if not failure.is_certain]
        gone = self.failures.pop(doubtful[len(doubtful) // 2] if len(doubtful) > 2 else MAX_ERRORS // 2)
        self._known.pop(template(gone.piece.text), None)

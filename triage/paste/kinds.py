"""Decide what each line is, in the light of the lines before it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from triage.paste import failures, voice
from triage.paste.clean import has_bar
from triage.paste.folding import narrow
from triage.paste.metrics import Reading, read_pairs
from triage.paste.patterns import Lazy, han_count
from triage.paste.records import LineKind
from triage.paste.tables import Tables
from triage.paste.tracebacks import Tracebacks
from triage.paste.unwrap import Piece

_SETTINGS = ("lr", "grad-norm", "loss-scale")
_PYTHON_WARNING = Lazy(r"\.py:\d+: \w*Warning: ")
_OPENS_WITH_COUNTER = Lazy(
    r"(?:Epoch|Step|Iter\w*) \d+(?:/\d+)?[:,]|After \d+ (?:training )?\w+(?:\(s\))?,"
    r"|Loss (?:at|after) |第 ?\d+ ?[轮輪次步个]|\[?Epoch:? ?\[?\d+/\d"
)
_SETTING_TO_ZERO = Lazy(r"[\w.]+ ?= ?0\.?0?$")
_OPENS_STRING = Lazy(r"[(=,] ?[fr]?[\"'][^\"']*$|#|\b(?:except|class) [\w., (]*$|\braise $")
# Past this many lines of output, a sentence is more likely a program's sample than a person's remark.
_DEEP_IN_A_LOG = 200
_LONGEST_SOURCE = 300


class Judged(NamedTuple):
    piece: Piece
    kind: LineKind
    readings: Sequence[Reading] = ()


class Classifier:
    def __init__(self) -> None:
        self.tracebacks = Tracebacks()
        self.tables = Tables()
        self._output_lines = 0
        self._previous: LineKind = "prose"
        self._warning_quotes_source = False

    def judge(self, piece: Piece) -> Iterator[Judged]:
        """One verdict, or two when an error is quoted after other words."""
        text = narrow(piece.text)
        start = failures.find_exception(text)
        kind = self._quoted_kind(piece, text, start)
        if kind is None and start and self._can_split(text[:start]):
            head = piece._replace(text=piece.text[:start].rstrip())
            if voice.is_logged(text) and not han_count(head.text):
                start = 0
            else:
                if any(map(str.isalnum, head.text)):
                    yield self._remember(self._unquoted(head, text[: len(head.text)], is_exception=False))
                piece, text, start = piece._replace(text=piece.text[start:]), text[start:], 0
        yield self._remember(Judged(piece, kind) if kind else self._unquoted(piece, text, is_exception=start == 0))

    def _remember(self, judged: Judged) -> Judged:
        self._previous = judged.kind
        self._output_lines += judged.kind not in ("prose", "code")
        return judged

    def _quoted_kind(self, piece: Piece, text: str, exception_start: int | None) -> LineKind | None:
        after_warning, self._warning_quotes_source = self._warning_quotes_source, False
        is_exception = exception_start == 0 or (self.tracebacks.is_open(piece.rank) and failures.ends_traceback(text))
        kind = self.tracebacks.follow(piece, is_exception=is_exception)
        if kind == "source" and not piece.is_indented and text[0] not in "│-" and not text[0].isdigit():
            # Not every frame quotes its source, and a traceback may be cut off anywhere.
            is_quoting = "(" in text or "=" in text or "#" in text
            if voice.is_logged(text) or (not is_quoting and (failures.is_fatal(text) or voice.is_sentence(text))):
                return None
            if len(text) > _LONGEST_SOURCE or (han_count(text[:2]) and "#" not in text):
                return None
        if kind is None and after_warning and (text.startswith("warn") or (voice.is_code(text) and "(" in text)):
            return "source"
        return kind

    @staticmethod
    def _can_split(before: str) -> bool:
        """Not when the error's name is part of some code, or is quoted by a warning."""
        is_code = _OPENS_STRING.re.search(before[-200:]) and not han_count(before) and not voice.is_sentence(before)
        return not is_code and not (failures.is_warning(before) and len(before) < _LONGEST_SOURCE and before.isascii())

    def _unquoted(self, piece: Piece, text: str, *, is_exception: bool) -> Judged:
        tracebacks, rank = self.tracebacks, piece.rank
        if is_exception or (tracebacks.is_open(rank) and self._ends_traceback(text)):
            tracebacks.report(piece, is_certain=True, closes=True)
            return Judged(piece, "error")
        if piece.is_overflow and self._previous in ("error", "prose") and not failures.is_fatal(text):
            tracebacks.extend(piece)
            return Judged(piece, "prose" if self._previous == "prose" else "output")
        judged = self._plain(piece, text)
        if judged.kind == "error":
            tracebacks.report(piece, is_certain=True, closes=False)
        elif judged.kind in ("warning", "output") and failures.is_logged_error(text):
            tracebacks.report(piece, is_certain=False, closes=False)
            return judged._replace(kind="warning")
        elif judged.kind in ("output", "code") and not voice.is_logged(text):
            tracebacks.extend(piece)
        else:
            tracebacks.end_message(rank)
        if judged.kind == "prose":
            tracebacks.abandon(rank)
        return judged

    def _ends_traceback(self, text: str) -> bool:
        return self._previous in ("frame", "source") and failures.ends_traceback(text) and not failures.is_warning(text)

    def _plain(self, piece: Piece, text: str) -> Judged:
        if (row := self.tables.read(text)) is not None:
            return Judged(piece, "metric" if row else "output", row)
        readings = read_pairs(text)
        is_progress = any(reading.role not in _SETTINGS for reading in readings)
        if failures.is_fatal(text) and not text.startswith(("print(", "raise ", "assert ", "#", "if ")):
            is_told = voice.is_sentence(text) and voice.is_prose(text, is_opening=False, is_quoted=True)
            if is_told and not text.startswith(("[", "/")) and "failed" not in text:
                self.tracebacks.report(piece, is_certain=True, closes=False)
                return Judged(piece, "prose")
            return Judged(piece, "error")
        if is_progress and self._is_record(text, readings):
            return Judged(piece, "metric", readings)
        settings = [reading for reading in readings if reading.role in _SETTINGS]
        is_opening = not self._output_lines
        if failures.is_warning(text) and not (is_opening and han_count(text) and voice.is_sentence(text)):
            self._warning_quotes_source = bool(_PYTHON_WARNING.re.search(text))
            return Judged(piece, "warning", settings)
        if voice.is_code(text):
            return Judged(piece, "code")
        is_quoted = self.tracebacks.has_message(piece.rank) or self._previous == "warning"
        is_deep = self._output_lines > _DEEP_IN_A_LOG
        is_scaler = any(reading.role == "loss-scale" for reading in settings) and "overflow" in text.lower()
        if not is_scaler and voice.is_prose(text, is_opening=is_opening, is_quoted=is_quoted or is_deep):
            return Judged(piece, "prose")
        return Judged(piece, "output", settings)

    @staticmethod
    def _is_record(text: str, readings: list[Reading]) -> bool:
        if voice.is_logged(text):
            return "Namespace(" not in text
        if text.startswith(("--", "#", "Namespace(", "python", "if ", "assert ")) or _SETTING_TO_ZERO.re.match(text):
            return False
        if text.startswith(('{"', "{'")) and text.endswith(("}", "},")):
            return True
        if _OPENS_WITH_COUNTER.re.match(text) and not voice.is_personal(text):
            return True
        is_call = "(" in text and "tensor(" not in text.lower() and text[-1] in ",)" and voice.is_code(text)
        # A program may print a sentence too, but it labels its numbers and does not speak of itself.
        labelled = sum(text[: reading.start].rstrip().endswith((":", "=")) for reading in readings)
        is_printed = (
            (labelled >= 2 or has_bar(text)) and any(map(str.isdigit, text[:12])) and not voice.is_personal(text)
        )
        return not is_call and (is_printed or not voice.is_sentence(text))

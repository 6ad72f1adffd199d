"""Watch a running program's output for a training loss that has gone NaN for good."""

import codecs
from math import isfinite

from triage.paste.clean import clean
from triage.paste.folding import narrow
from triage.paste.kinds import Classifier
from triage.paste.resplit import MAX_LINE_CHARS
from triage.paste.unwrap import Piece

_MOST_NAMES = 256


class NanWatch:
    """`patience` is how many values in a row must be NaN or infinite. Mixed precision gives the odd one harmlessly."""

    def __init__(self, patience: int = 5) -> None:
        self._patience = patience
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._classifier = Classifier()
        self._held = ""
        self._previous = ""
        self._streaks: dict[str, int] = {}
        self._has_total = False
        self._is_lost = False

    def feed(self, chunk: bytes) -> bool:
        """Take more output, cut anywhere. True once the loss is lost, and from then on."""
        text = self._held + self._decoder.decode(chunk)
        *lines, held = text.replace("\r", "\n").replace("\b", "\n").split("\n")
        self._held = held[-MAX_LINE_CHARS:]
        for line in lines:
            if not self._is_lost and (cleaned := clean(line[-MAX_LINE_CHARS:])):
                self._read(narrow(cleaned))
        return self._is_lost

    def _read(self, text: str) -> None:
        # A bar is redrawn with the same step, and so the same value, as its clock moves.
        step = text.partition(" [")[0] if "%|" in text else ""
        if step and step == self._previous:
            return
        self._previous = step
        for judged in self._classifier.judge(Piece(0, text)):
            self._has_total |= any(reading.role == "train-loss" for reading in judged.readings)
            role = "train-loss" if self._has_total else "loss-term"
            for reading in judged.readings:
                if reading.role == role and (reading.name in self._streaks or len(self._streaks) < _MOST_NAMES):
                    streak = 0 if isfinite(reading.value) else self._streaks.get(reading.name, 0) + 1
                    self._streaks[reading.name] = streak
                    self._is_lost |= streak >= self._patience

"""Ranked root causes for a training run that has gone wrong."""

from collections.abc import Mapping, Sequence

from triage.diagnosis import Diagnosis
from triage.errors import TriageError

__all__ = ["Diagnosis", "TriageError", "diagnose"]


def diagnose(
    paste: str | bytes, *, lang: str | None = None, top: int = 5, turns: Sequence[Mapping[str, str]] = ()
) -> Diagnosis:
    """Diagnose a log, a traceback or a description. Raises `TriageError` for input that cannot be used.

    `turns` is the chat so far, in order: `{"asked": FACT, "value": OPTION}`, `{"text": REPLY}` (with or without
    `"asked"`) or `{"rule_out": CAUSE}`. `lang` is "zh" or "en", and follows the paste by default.
    """
    # Imported here so that `triage --help` and `triage run` start without numpy.
    from triage.answer.engine import diagnose_paste
    from triage.paste import read_paste

    if not isinstance(paste, str | bytes):
        raise TriageError("bad-paste", got=type(paste).__name__)
    return diagnose_paste(read_paste(paste), lang=lang, top=top, turns=turns)

"""Read what a person pasted into lines, errors, curves and shapes. Knows nothing of causes."""

from triage.paste.curves import sparkline
from triage.paste.folding import fold
from triage.paste.masking import mask
from triage.paste.pastes import DEFAULT_MAX_BYTES, merge, read_paste
from triage.paste.records import Curve, CurveRole, Error, Line, LineKind, Paste, Shape
from triage.paste.watch import NanWatch

__all__ = [
    "DEFAULT_MAX_BYTES",
    "Curve",
    "CurveRole",
    "Error",
    "Line",
    "LineKind",
    "NanWatch",
    "Paste",
    "Shape",
    "fold",
    "mask",
    "merge",
    "read_paste",
    "sparkline",
]

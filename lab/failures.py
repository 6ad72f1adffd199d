"""What it means for a run to fail. Judged from its exit status and log, with no help from triage."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

NUMBER = r"(-?(?:nan|inf|\d+\.?\d*(?:e[-+]?\d+)?))"
# A run that works sheds at least this share of its first logged loss.
LEAST_PROGRESS = 0.2


@dataclass(frozen=True)
class Run:
    status: int
    output: str

    def series(self, name: str) -> list[float]:
        """The values logged as `name: 0.5`, or as `'name': '0.5'` by the Transformers Trainer."""
        return [float(value) for value in re.findall(rf"(?<!\w){name}'?: '?{NUMBER}", self.output)]

    def first_nonfinite(self) -> int | None:
        return next((index for index, loss in enumerate(self.series("loss")) if not math.isfinite(loss)), None)

    def learned(self) -> bool:
        losses = self.series("loss")
        finished = self.status == 0 and len(losses) > 1 and self.first_nonfinite() is None
        return finished and losses[-1] < (1 - LEAST_PROGRESS) * losses[0]


Failure = Callable[[Run], bool]


def raises(message: str) -> Failure:
    """The run dies, and of this error rather than of a slip in the program."""
    return lambda run: run.status != 0 and re.search(message, run.output) is not None


def ends(name: str, *, below: float = math.inf, above: float = -math.inf) -> Failure:
    """The run finishes with its last `name` in a range that is bad for the task."""
    return lambda run: run.status == 0 and any(above < value < below for value in run.series(name)[-1:])


def nonfinite_loss(run: Run) -> bool:
    return run.status == 0 and any(not math.isfinite(loss) for loss in run.series("loss")[-1:])


def no_progress(run: Run) -> bool:
    return run.status == 0 and len(run.series("loss")) > 1 and not run.learned()


def validation_rebounds(run: Run) -> bool:
    """The validation loss ends more than a quarter above its best."""
    losses = run.series("val_loss")
    return run.status == 0 and bool(losses) and losses[-1] > 1.25 * min(losses)

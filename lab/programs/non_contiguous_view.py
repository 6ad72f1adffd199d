"""view() follows a transpose. Fix: reshape()."""

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises("view size is not compatible")
FACTS: dict[str, str] = {}


def main(fixed: bool) -> None:
    (x, y), _ = digits()
    columns = x.view(-1, 8, 8).transpose(1, 2)
    fit(mlp(), batches((columns.reshape(-1, 64) if fixed else columns.view(-1, 64), y)))

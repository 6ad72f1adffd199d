"""One rank has more batches than the other. Fix: shards of equal length."""

import torch
from torch.nn.parallel import DistributedDataParallel

from lab.failures import raises
from lab.ranks import on_two_ranks
from lab.training import batches, digits, fit, mlp

FAILS = raises("Timed out waiting")
FACTS = {"gpus": "many", "one-gpu": "cures", "same-batch": "yes"}


def work(fixed: bool) -> None:
    (x, y), _ = digits()
    cut = 700 if fixed else 800
    mine = slice(cut) if torch.distributed.get_rank() == 0 else slice(cut, None)
    fit(DistributedDataParallel(mlp()), batches((x[mine], y[mine])), epochs=8)


def main(fixed: bool) -> None:
    on_two_ranks(work, fixed, timeout_seconds=5)

"""A spare head takes no part in the loss. Fix: find_unused_parameters=True."""

from torch import nn
from torch.nn.parallel import DistributedDataParallel

from lab.failures import raises
from lab.ranks import on_two_ranks, shard
from lab.training import batches, digits, fit, mlp

FAILS = raises("Expected to have finished reduction")
FACTS: dict[str, str] = {}


def work(fixed: bool) -> None:
    train, val = digits()
    model = mlp()
    model[0].spare_head = nn.Linear(64, 2)
    fit(DistributedDataParallel(model, find_unused_parameters=fixed), batches(shard(train)), val)


def main(fixed: bool) -> None:
    on_two_ranks(work, fixed)

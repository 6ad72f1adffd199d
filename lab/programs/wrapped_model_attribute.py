"""A layer is looked up on the DDP wrapper. Fix: go through .module."""

from collections import OrderedDict

from torch import nn
from torch.nn.parallel import DistributedDataParallel

from lab.failures import raises
from lab.ranks import on_two_ranks, shard
from lab.training import batches, digits, fit, mlp

FAILS = raises("'DistributedDataParallel' object has no attribute")
FACTS: dict[str, str] = {}


def work(fixed: bool) -> None:
    train, val = digits()
    model = DistributedDataParallel(nn.Sequential(OrderedDict(body=mlp(64, 64, 32), head=nn.Linear(32, 10))))
    print(f"Classes: {(model.module if fixed else model).head.out_features}")
    fit(model, batches(shard(train)), val)


def main(fixed: bool) -> None:
    on_two_ranks(work, fixed)

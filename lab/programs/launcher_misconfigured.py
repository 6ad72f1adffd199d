"""DDP is used with no process group. Fix: call init_process_group first."""

import torch
from torch.nn.parallel import DistributedDataParallel

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises("process group has not been initialized")
FACTS: dict[str, str] = {}


def main(fixed: bool) -> None:
    if fixed:
        torch.distributed.init_process_group("gloo", store=torch.distributed.HashStore(), rank=0, world_size=1)
    train, val = digits()
    fit(DistributedDataParallel(mlp()), batches(train), val)

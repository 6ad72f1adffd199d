"""Two-process training over gloo, on the loopback interface."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from datetime import timedelta
from pathlib import Path

import torch
import torch.distributed as dist

from lab.training import Split

WORLD_SIZE = 2


def on_two_ranks(work: Callable[[bool], None], fixed: bool, timeout_seconds: float = 60) -> None:
    torch.multiprocessing.start_processes(_rank, (work, fixed, timeout_seconds), WORLD_SIZE, start_method="fork")


def shard(split: Split) -> Split:
    return split[0][dist.get_rank() :: WORLD_SIZE], split[1][dist.get_rank() :: WORLD_SIZE]


def _rank(rank: int, work: Callable[[bool], None], fixed: bool, timeout_seconds: float) -> None:
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    store = (Path.cwd() / "store").as_uri()
    dist.init_process_group("gloo", store, timedelta(seconds=timeout_seconds), WORLD_SIZE, rank)
    # With a timeout of its own, so that a rank that is done never gives up before one that is stuck.
    finish = dist.new_group(timeout=timedelta(seconds=10 * timeout_seconds))
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere if rank else sys.stdout):
        work(fixed)
    dist.barrier(finish)
    dist.destroy_process_group()

"""One block is checkpointed twice, reentrantly. Fix: use_reentrant=False."""

from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel
from torch.utils.checkpoint import checkpoint

from lab.failures import raises
from lab.ranks import on_two_ranks, shard
from lab.training import batches, digits, fit, mlp

FAILS = raises("mark a variable ready only once")
FACTS: dict[str, str] = {}


class Looped(nn.Module):
    def __init__(self, reentrant: bool) -> None:
        super().__init__()
        self.reentrant = reentrant
        self.stem, self.block, self.head = nn.Linear(64, 32), mlp(32, 32, 32), nn.Linear(32, 10)

    def forward(self, x: Tensor) -> Tensor:
        x = self.stem(x)
        for _ in range(2):
            x = x + checkpoint(self.block, x, use_reentrant=self.reentrant)
        return self.head(x)


def work(fixed: bool) -> None:
    train, _ = digits()
    fit(DistributedDataParallel(Looped(reentrant=not fixed)), batches(shard(train)))


def main(fixed: bool) -> None:
    on_two_ranks(work, fixed)

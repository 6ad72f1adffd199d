"""strict=False skips every key of a frozen backbone. Fix: rename the keys, and load strictly."""

import io
from contextlib import redirect_stdout

from torch import nn

from lab.failures import ends
from lab.training import batches, digits, fit, mlp

FAILS = ends("val_acc", below=0.7)
FACTS = {"start": "pretrained", "load-warnings": "yes", "loss-trend": "flat", "train-set-score": "bad"}


def main(fixed: bool) -> None:
    train, val = digits()
    source = nn.Sequential(mlp(64, 64, 64, 8), nn.Linear(8, 10))
    with redirect_stdout(io.StringIO()):
        fit(source, batches(train), epochs=8)
    saved = {f"backbone.{key}": value for key, value in source[0].state_dict().items()}

    backbone = mlp(64, 64, 64, 8).requires_grad_(False)
    if fixed:
        saved = {key.removeprefix("backbone."): value for key, value in saved.items()}
    print(backbone.load_state_dict(saved, strict=fixed))
    fit(nn.Sequential(backbone, nn.Linear(8, 10)), batches(train), val)

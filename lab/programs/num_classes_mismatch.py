"""A head trained for 1000 classes is loaded into one for 10. Fix: load all but the head."""

from collections import OrderedDict

from torch import nn

from lab.failures import raises
from lab.training import batches, digits, fit

FAILS = raises("size mismatch for fc.weight")
FACTS = {"phase": "loading", "start": "pretrained", "class-count": "differs"}


def classifier(classes: int) -> nn.Module:
    return nn.Sequential(OrderedDict(body=nn.Linear(64, 64), relu=nn.ReLU(), fc=nn.Linear(64, classes)))


def main(fixed: bool) -> None:
    saved = classifier(1000).state_dict()
    if fixed:
        saved = {key: value for key, value in saved.items() if not key.startswith("fc.")}
    train, val = digits()
    model = classifier(10)
    model.load_state_dict(saved, strict=False)
    fit(model, batches(train), val)

"""A reader pools four digits down to four frames, too few when a digit repeats. Fix: downsample less."""

import torch
from torch import Tensor, nn

from lab.failures import nonfinite_loss
from lab.training import batches, digits, fit

FAILS = nonfinite_loss
FACTS = {
    "task": "ocr",
    "architecture": "convolutional",
    "long-samples": "yes",
    "onset": "first-step",
    "course": "sudden",
    "same-batch": "yes",
}


def ctc(outputs: Tensor, texts: Tensor) -> Tensor:
    frames, count = outputs.shape[2], len(texts)
    return nn.functional.ctc_loss(outputs.permute(2, 0, 1).log_softmax(2), texts, (frames,) * count, (4,) * count)


def main(fixed: bool) -> None:
    (x, y), _ = digits()
    picks = torch.randint(len(y), (1000, 4))
    lines = x[picks].view(-1, 4, 8, 8).permute(0, 2, 1, 3).flatten(2)
    model = nn.Sequential(nn.Conv1d(8, 64, 8, stride=4 if fixed else 8), nn.ReLU(), nn.Conv1d(64, 11, 1))
    fit(model, batches((lines, y[picks] + 1)), criterion=ctc, metric=None)

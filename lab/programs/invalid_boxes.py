"""A few boxes have their corners swapped, so their log width is NaN. Fix: drop boxes with no area."""

import torch
from torch import Tensor, nn

from lab.failures import nonfinite_loss
from lab.training import batches, fit, mlp

FAILS = nonfinite_loss
FACTS = {
    "task": "detection",
    "data": "own",
    "annotations": "wrong",
    "first-broken": "box-term",
    "loss-math": "log",
    "onset": "early",
    "course": "sudden",
    "same-batch": "yes",
}


def box_loss(predicted: Tensor, boxes: Tensor) -> Tensor:
    encoded = torch.cat([(boxes[:, :2] + boxes[:, 2:]) / 16, (boxes[:, 2:] - boxes[:, :2]).log()], 1)
    return nn.functional.smooth_l1_loss(predicted, encoded)


def main(fixed: bool) -> None:
    corners = torch.randint(0, 4, (1000, 2))
    boxes = torch.cat([corners, corners + torch.randint(1, 5, (1000, 2))], 1)
    images = torch.zeros(1000, 8, 8)
    for image, (left, top, right, bottom) in zip(images, boxes.tolist(), strict=True):
        image[top:bottom, left:right] = 1
    boxes[::400] = boxes[::400][:, [2, 1, 0, 3]]
    if fixed:
        valid = (boxes[:, 2:] > boxes[:, :2]).all(1)
        images, boxes = images[valid], boxes[valid]
    fit(mlp(64, 64, 4), batches((images.flatten(1), boxes.float())), criterion=box_loss, metric=None)

"""The config says "box" and the annotations say "Box", so every object is filtered out. Fix: the exact name."""

import torch
from torch import Tensor, nn

from lab.failures import ends
from lab.training import batches, mlp

FAILS = ends("recall", below=0.05)
FACTS = {
    "task": "detection",
    "data": "own",
    "annotations": "empty",
    "predictions": "empty",
    "loss-trend": "falls",
    "train-set-score": "bad",
}


def scenes(count: int) -> tuple[Tensor, list[dict[str, int]]]:
    """Images with one bright square each, annotated with its class name and its cell in a 4x4 grid."""
    cells = torch.randint(16, (count,))
    squares = nn.functional.interpolate(torch.eye(16)[cells].view(-1, 1, 4, 4), size=8).flatten(1)
    return squares + 0.2 * torch.randn(count, 64), [{"Box": cell} for cell in cells.tolist()]


def main(fixed: bool) -> None:
    classes = ("Box",) if fixed else ("box",)
    images, annotations = scenes(1000)
    targets = torch.zeros(1000, 16)
    for target, objects in zip(targets, annotations, strict=True):
        target[[cell for name, cell in objects.items() if name in classes]] = 1
    val_images, val_annotations = scenes(200)
    val_cells = [objects["Box"] for objects in val_annotations]
    model = mlp(64, 64, 16)
    optimizer = torch.optim.Adam(model.parameters(), lr=5e-3)
    for epoch in range(1, 13):
        for x, y in batches((images, targets)):
            loss = nn.functional.binary_cross_entropy_with_logits(model(x), y)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        recall = (model(val_images)[range(200), val_cells] > 0).float().mean()
        print(f"Epoch {epoch}/12 - loss: {loss:.4f} - recall: {recall:.4f}")

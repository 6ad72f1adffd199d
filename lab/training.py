"""The data, model and loop that most PyTorch programs share. The log is an ordinary one and names no cause."""

import os
from collections.abc import Callable, Iterable
from itertools import pairwise

import torch
import torch._dynamo  # Optimizers import it on first use, which would cost every fork a second or two.
from sklearn.datasets import load_digits
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, TensorDataset

from lab.program import EXPERIMENT_VARIABLE

Split = tuple[Tensor, Tensor]
Measure = Callable[[Tensor, Tensor], Tensor]
TRAINING_SAMPLES = 1400


def digits() -> tuple[Split, Split]:
    """scikit-learn's 8x8 digits as 64 pixels in [0, 1], split for training and validation."""
    pixels, labels = load_digits(return_X_y=True)
    order = torch.randperm(len(labels), generator=torch.Generator().manual_seed(0))
    x, y = torch.tensor(pixels / 16, dtype=torch.float32)[order], torch.tensor(labels)[order]
    return (x[:TRAINING_SAMPLES], y[:TRAINING_SAMPLES]), (x[TRAINING_SAMPLES:], y[TRAINING_SAMPLES:])


def mlp(*sizes: int, activation: Callable[[], nn.Module] = nn.ReLU) -> nn.Sequential:
    layers = [layer for pair in pairwise(sizes or (64, 64, 10)) for layer in (nn.Linear(*pair), activation())]
    return nn.Sequential(*layers[:-1])


def batches(split: Split, size: int = 64, *, shuffle: bool = True, drop_last: bool = False) -> Iterable[Split]:
    return DataLoader(TensorDataset(*split), batch_size=size, shuffle=shuffle, drop_last=drop_last)


def accuracy(outputs: Tensor, targets: Tensor) -> Tensor:
    return (outputs.argmax(1) == targets).float().mean()


def fit(
    model: nn.Module,
    train: Iterable[Split],
    val: Split | None = None,
    *,
    criterion: Measure = cross_entropy,
    metric: Measure | None = accuracy,
    optimizer: torch.optim.Optimizer | None = None,
    epochs: int = 12,
    clip: float | None = None,
    autocast: torch.dtype | None = None,
    zero_grad: bool = True,
    eval_mode: bool = True,
    log_every: int | None = None,
) -> None:
    """Train, with a line an epoch, or one every `log_every` steps."""
    optimizer = optimizer or torch.optim.Adam(model.parameters(), lr=3e-3)
    experiment = os.environ.get(EXPERIMENT_VARIABLE, "")
    for group in optimizer.param_groups:
        group["lr"] *= {"lower-lr": 0.1, "higher-lr": 10}.get(experiment, 1)
    epochs *= 5 if experiment == "longer-training" else 1
    clip = 1.0 if experiment == "clipping" else clip
    precision = torch.autocast("cpu", dtype=autocast, enabled=autocast is not None)
    step = 0
    for epoch in range(1, epochs + 1):
        model.train()
        losses, scores = [], []
        for inputs, targets in train:
            if zero_grad:
                optimizer.zero_grad()
            with precision:
                outputs = model(inputs)
                loss = criterion(outputs, targets)
            loss.backward()
            norm = nn.utils.get_total_norm([p.grad for p in model.parameters() if p.grad is not None])
            if clip:
                nn.utils.clip_grad_norm_(model.parameters(), clip)
            optimizer.step()
            step += 1
            losses.append(loss.item())
            scores.append(float(metric(outputs.detach(), targets)) if metric else 0.0)
            if log_every and step % log_every == 0:
                print(f"epoch {epoch} step {step} - loss: {losses[-1]:.4f} - grad_norm: {norm:.4f}")
        if log_every:
            continue
        row = {"loss": sum(losses) / len(losses)} | ({"acc": sum(scores) / len(scores)} if metric else {})
        if val is not None:
            model.train(not eval_mode)
            with torch.no_grad(), precision:
                outputs = model(val[0])
                row["val_loss"] = float(criterion(outputs, val[1]))
                row |= {"val_acc": float(metric(outputs, val[1]))} if metric else {}
        values = " - ".join(f"{name}: {value:.4f}" for name, value in row.items())
        print(f"Epoch {epoch}/{epochs} - {values} - lr: {optimizer.param_groups[0]['lr']:.1e}")

"""Every plate starts with a character that the dictionary lacks, and the encoder drops it. Fix: add the character."""

import torch
from torch import nn

from lab.failures import ends
from lab.training import batches, digits

FAILS = ends("acc", below=0.05)
FACTS = {
    "task": "ocr",
    "architecture": "convolutional",
    "data": "own",
    "annotations": "wrong",
    "class-count": "differs",
    "loss-trend": "falls",
    "train-set-score": "bad",
    "predictions": "garbage",
    # The model has no output for the character, however it is trained.
    "longer-training": "no-help",
    "lower-lr": "no-help",
    "higher-lr": "no-help",
}


def main(fixed: bool) -> None:
    charset = "0123456789京" if fixed else "0123456789"
    (x, y), _ = digits()
    picks = torch.randint(len(y), (1000, 2))
    glyphs = torch.cat([torch.eye(8).expand(1000, 1, 8, 8), x[picks].view(-1, 2, 8, 8)], 1)
    images = glyphs.permute(0, 2, 1, 3).flatten(2)
    texts = [f"京{first}{second}" for first, second in y[picks].tolist()]
    labels = torch.tensor([[charset.index(char) + 1 for char in text if char in charset] for text in texts])
    model = nn.Sequential(nn.Conv1d(8, 64, 8, stride=4), nn.ReLU(), nn.Conv1d(64, len(charset) + 1, 1))
    optimizer = torch.optim.Adam(model.parameters(), lr=1e-2)
    for epoch in range(1, 13):
        for lines, targets in batches((images, labels)):
            frames = model(lines).permute(2, 0, 1).log_softmax(2)
            count, length = targets.shape
            loss = nn.functional.ctc_loss(frames, targets, (len(frames),) * count, (length,) * count)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        paths = [path.unique_consecutive().tolist() for path in model(images).argmax(1)]
        readings = ["".join(charset[index - 1] for index in path if index) for path in paths]
        right = sum(reading == text for reading, text in zip(readings, texts, strict=True))
        print(f"Epoch {epoch}/12 - loss: {loss:.4f} - acc: {right / len(texts):.4f}")

"""Coverage-guided fuzzing of the paste reader.

pip install atheris
python fuzz/fuzz_paste.py -max_total_time=600 -timeout=10
"""

import json
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["triage"]):
    from triage.errors import TriageError
    from triage.messages import say
    from triage.paste import NanWatch, bulk, fold, read_paste, reader, sparkline  # noqa: F401  (bulk is imported lazily)

SEEDS = [
    "".join(
        f"Epoch {n} step {n}0 loss: {3 - n / 3:.2f} val_loss: 1.{n} acc: 0.5 lr: 0 grad_norm: 1\n" for n in range(8)
    ),
    "{'loss': 2.5, 'loss_scale': 64, 'epoch': 0.1}\n{'loss': nan, 'loss_scale': 1, 'epoch': 0.2}\n",
    '[rank1]: Traceback (most recent call last):\n[rank1]:   File "/home/a/b.py", line 1, in f\n  g()\nKeyError: 1\n',
    'it fails Traceback (most recent call last): File "a.py", line 1, in f g() OSError: x loss=1 loss=2',
    "╭─ Traceback (most recent call last) ─╮\n│ a.py:1 in f │\n│ ❱ 1 │ g() │\n报错 ValueError：损失为nan\nKilled\n",
    "epoch,train_loss,val_acc\n0,1.5,\n1,inf,0.2\n| Step | Loss |\n| 1 | 2 |\nStep\tLoss\tAcc\n1\t2\n",
    "41 \x1b[31mpassword=a b@c.de &amp;\n42 \r 5%|█| 5/9 [00:01<00:09, loss=0.5]\b\n43 " + "x" * 70 + "   y",
    "a" * 80 + "\nb\n" + json.dumps({"log": "loss: 1\nKilled\n"}),
    json.dumps({"cells": [{"cell_type": "code", "outputs": [{"output_type": "stream", "text": ["loss: 1\n"]}]}]}),
]
# Lowered, so that short inputs also go down the path for long logs.
reader.LINES_READ_ONE_BY_ONE = 16


def check(data: bytes) -> None:
    NanWatch().feed(data)
    try:
        paste = read_paste(data, max_bytes=1 << 20)
    except TriageError as refusal:
        assert refusal.message("en") and refusal.message("zh")
        return
    json.dumps(asdict(paste), allow_nan=False, ensure_ascii=False).encode()
    for line in paste.lines:
        assert 1 <= line.number <= paste.line_count and "\x1b" not in line.text
        fold(line.text)
    for curve in paste.curves:
        assert sparkline(curve, 30)
    for shape in paste.shapes:
        assert say(f"shape.{shape.id}", "en", curve=shape.curve, **dict(shape.values))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate([*SEEDS, SEEDS[5] * 5, SEEDS[1] * 9, SEEDS[2] * 5]):
            Path(corpus, str(number)).write_bytes(seed.encode())
        atheris.Setup([*sys.argv, corpus], check)
        atheris.Fuzz()

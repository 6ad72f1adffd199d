"""A GBK label file is read as UTF-8. Fix: name its encoding."""

from pathlib import Path

from lab.failures import raises
from lab.training import batches, digits, fit, mlp

FAILS = raises("UnicodeDecodeError")
FACTS = {"data": "own", "phase": "loading"}


def main(fixed: bool) -> None:
    Path("classes.txt").write_text("\n".join("零一二三四五六七八九"), encoding="gbk")
    classes = Path("classes.txt").read_text(encoding="gbk" if fixed else "utf-8").split()
    train, val = digits()
    fit(mlp(64, 64, len(classes)), batches(train), val)

import subprocess
import sys

import pytest

from triage.paste import fold

LOADED = """
import sys
from triage.paste import fold, mask, read_paste
text = sys.stdin.buffer.read().decode()
fold(mask(text)), read_paste(text)
print(*{"opencc", "numpy", "charset_normalizer"}.intersection(sys.modules))
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [("step 1 loss: nan", ""), ("训练时显存不够", ""), ("输出很啰嗦", ""), ("訓練時顯存不夠", "opencc")],
)
def test_a_short_paste_loads_only_the_libraries_that_it_needs(text: str, expected: str) -> None:
    done = subprocess.run([sys.executable, "-c", LOADED], input=text.encode(), capture_output=True, check=True)
    assert done.stdout.decode().strip() == expected


def test_hong_kong_forms_are_simplified_too() -> None:
    assert fold("loss 爲 nan") == "loss 为 nan"

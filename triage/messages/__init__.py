"""Every sentence that a user reads, once per language.

Each JSON file here maps a key to `{"en": ..., "zh": ...}`, with `str.format` fields. Keys are unique across files.
"""

import json
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "zh")


@cache
def catalogue() -> dict[str, dict[str, str]]:
    sentences: dict[str, dict[str, str]] = {}
    for path in sorted(Path(__file__).parent.glob("*.json")):
        sentences.update(json.loads(path.read_bytes()))
    return sentences


def say(key: str, lang: str, /, **values: object) -> str:
    return catalogue()[key][lang].format(**values)

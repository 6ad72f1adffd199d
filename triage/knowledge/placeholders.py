"""`<<name|fallback>>` in a page's advice."""

import re
from collections.abc import Mapping

PLACEHOLDER = re.compile(r"<<(\w+)\|([^\n]*?)>>")
# Advice gets copied into a shell, so a value from the paste goes in only when it cannot be more than a word or a shape.
_PLAIN_VALUE = re.compile(r"\w[\w./+-]{0,99}|/[\w./+-]{1,99}|[\[(]?[\d, x?-]{1,60}[\])]?|[\d.]+ [KMGT]i?B")


def fill(text: str, values: Mapping[str, str] | None = None) -> str:
    def choose(match: re.Match[str]) -> str:
        value = (values or {}).get(match[1], "")
        return value if _PLAIN_VALUE.fullmatch(value) else match[2]

    return PLACEHOLDER.sub(choose, text)

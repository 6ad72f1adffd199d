"""The form of a text that patterns are matched against."""

import unicodedata
from collections.abc import Callable
from functools import cache

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}
_HONG_KONG_FORMS = "爲啓衆綫説鋭閲僞麪竪"
# OpenCC's own list for this also rewrites mainland words, such as 文件 and 程序.
_TAIWAN_TERMS = {
    "显示记忆体": "显存",
    "记忆体": "内存",
    "显示卡": "显卡",
    "程式码": "代码",
    "程式": "程序",
    "资料夹": "文件夹",
    "资料": "数据",
    "档案": "文件",
    "载入": "加载",
    "模组": "模块",
    "预设": "默认",
    "网路": "网络",
    "函式": "函数",
}


def narrow(text: str) -> str:
    """Full-width ASCII to ASCII. Every character keeps its place."""
    return text if text.isascii() else text.translate(_NARROW)


def fold(text: str) -> str:
    """NFKC, simplified Chinese and single spaces. Case is kept."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.encode(errors="replace").decode())
        han = "".join(char for char in set(text) if "\u3400" <= char <= "\u9fff")
        if _has_traditional(han):
            text = _simplifier()(text.replace("\0", " "))
            for term, mainland in _TAIWAN_TERMS.items():
                text = text.replace(term, mainland)
    return " ".join(text.split())


def _has_traditional(han: str) -> bool:
    """GB2312 holds the usual simplified characters. A rarer one is not in Taiwan's code page either."""
    if b"?" not in han.encode("gb2312", "replace"):
        return False
    rare = (char for char in han if not char.encode("gb2312", "ignore"))
    return any(char in _HONG_KONG_FORMS or char.encode("cp950", "ignore") for char in rare)


@cache
def _simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert

"""Tell a person's words from code and from a program's output, and tell their language."""

from collections.abc import Iterable

from triage.paste.patterns import Lazy, han_count, word_set
from triage.paste.records import Line

_LOGGED = Lazy(
    r"\[?(?:\d{2,4}[-/]\d\d[-/ ]\d\d|\d\d:\d\d:\d\d|[IWEF]\d{4} |(?:INFO|DEBUG|WARN|WARNING|ERROR|NOTE)\b|wandb: )"
)
_CODE = Lazy(
    r"(?:import [\w.]+(?:$|,| as )|from [\w.]+ import |(?:def|class) \w+[(:]|(?:for|if|elif|while|with|except) .*:$"
    r"|(?:else|try|except):$|(?:return|raise|assert) \S+(?:$|[(,]| [-+*/=<>])|@\w+|# |\$ |>>> |--?[a-z][\w-]+(?:[ =]|$)"
    r"|[A-Za-z_][\w.\[\]'\"]*(?:, ?[\w.]+)* ?[-+*/]?= ?[^\s=]|[A-Za-z_][\w.]*\(.*[(),]$|export \w+="
    r"|[A-Za-z_][\w.]*:(?: \S+)? +#"
    r"|[!%]?(?:python[\d.]*|torchrun|deepspeed|bash|sh) (?:-|\S+\.(?:py|sh))"
    r"|[!%]?(?:pip3?|conda) install|accelerate launch)"
)
_PERSONAL = word_set(
    "i i'm i've i'd im my me we our anyone anybody someone help thanks thank tried why idea ideas any hi hello"
)
_CONNECTIVES = _PERSONAL | word_set(
    "the a an and but or so then is are was were be been it its it's this that to of with without from after before "
    "when while how what which not no don't doesn't didn't won't can't isn't still always never just only even "
    "keeps gets get got goes went stays becomes became about around like have has had do does did if because"
)
# The words of a Chinese metric line. What is left over is a sentence.
_METRIC_HAN = Lazy(
    r"训练|訓練|验证|驗證|测试|測試|损失|損失|准确率|準確率|正确率|精确率|精度|召回率|学习率|學習率|平均|当前|整体|迭代|批次|次数"
    r"|耗时|用时|时间|梯度|范数|函数|数据|进度|[第轮輪次步集值为為秒的上总總个]"
)
_SPOKEN_HAN = Lazy(r"[我吗嗎呢啊吧了就还還却都也很才没沒不咋啥]|怎|什[么麼]|请问|一直|但是|然后|左右|变成")
_PUNCTUATION = '.,!?;()"…'


def is_logged(text: str) -> bool:
    """Opens with a logger's time or level."""
    return bool(_LOGGED.re.match(text))


def is_code(text: str) -> bool:
    if not text[:1].isascii():
        return False
    return bool(_CODE.re.match(text)) and ("#" in text or '"' in text or "'" in text or not is_sentence(text))


def is_sentence(text: str) -> bool:
    """Reads as a sentence, even though it may hold numbers with names."""
    if han_count(text) and han_count(_METRIC_HAN.re.sub("", text)) >= 3:
        return True
    words = text.lower().split()
    connectives = sum(word in _CONNECTIVES for word in words)
    return connectives >= max(2, len(words) / 12) or (connectives > 0 and words[0] in _PERSONAL)


def is_personal(text: str) -> bool:
    return (
        "?" in text
        or bool(han_count(text) and _SPOKEN_HAN.re.search(text))
        or not _PERSONAL.isdisjoint(text.lower().split())
    )


def is_prose(text: str, *, is_opening: bool, is_quoted: bool) -> bool:
    """`is_opening`: no output has come yet. `is_quoted`: this follows an error or a warning, or is deep in a log."""
    if is_logged(text):
        return False
    if han := han_count(text):
        return is_opening or han >= 4 or (han >= 2 and len(text) < 40)
    words = [word.strip(_PUNCTUATION) for word in text.lower().replace("’", "'").split()]
    plain = sum(word.replace("'", "").isalpha() for word in words)
    if text[0] in "[{|<(":
        return False
    if is_opening and is_sentence(text):
        return True
    if plain < len(words) / 2:
        return False
    if is_opening:
        return plain >= 2 and not (text.endswith("...") or ": " in text)
    if len(_PERSONAL.intersection(words) - {"any", "we", "help", "tried"}) > 0 and plain >= 3:
        return True
    return not is_quoted and (text.endswith("?") or (text[0].islower() and is_sentence(text)))


def language(lines: Iterable[Line]) -> str:
    """Of the person's own words. Without any, Chinese anywhere in the paste speaks for Chinese."""
    texts = [(line.text, line.kind == "prose") for line in lines if line.kind not in ("frame", "source", "code")]
    prose = " ".join(text for text, is_own in texts if is_own)
    # Chinese engineers quote English freely, so only words that hold an English sentence together count against.
    english = sum(word in _CONNECTIVES for word in prose.lower().split())
    han = han_count(prose) if han_count(prose) or english else sum(han_count(text) for text, _ in texts)
    is_chinese = han and (han_count(prose[:2]) or han + prose.count("，") >= max(2, english / 3))
    return "zh" if is_chinese else "en"

"""Read named numbers from one line, and the epoch and step that it gives."""

import re
from functools import lru_cache
from typing import NamedTuple

from triage.paste.names import TRAINING, VALIDATION, role_of, words_of
from triage.paste.patterns import Lazy, has_any, word_set
from triage.paste.records import CurveRole

NUMBER = r"[-+]?(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|nan|NaN|NAN|Nan|Infinity|inf|Inf|INF)"
# The lookahead and its back-reference take the name whole, with no backtracking into it.
_PAIR = Lazy(
    r"(?<![\w/@.])((?=([^\W\d][\w/@.-]{0,60}))\2(?:\([\w%]{1,8}\))?)"
    r"(?:[\"'\]]? {0,4}[:=]\s{0,12}| {1,8}|\t| is | to:? )[\"'\[]{0,2}(?:tensor\(\[?|tf\.Tensor\()?"
    rf"(-?1\.#[A-Z]{{3,4}}0*|[0-9]{{1,3}}(?:,[0-9]{{3}})+\.[0-9]+|{NUMBER})(?![A-Za-z0-9_]|[.:/-][0-9]|-[a-z])"
)
_MARKS = word_set(
    "loss acc lr rate norm map iou prec top tl: trl: tel: l1 entropy mse mae auc bleu dice f1 ppl psnr cost nll ap:"
)
_CHINESE_MARKS = ("损", "損", "率", "度", "loss为")
_QUALIFIERS = Lazy(r"(?:(?<![\w/.:\]-])[A-Za-z]{1,12} ){1,2}$")
_NOT_QUALIFIERS = word_set("info debug warning the and with sec s ms it epoch iter at is nan inf on of for")
_SPLIT = Lazy(
    r"(?<![\w/.-])(?:val(?:id(?:at(?:ion|ing|e))?)?|test(?:ing)?|eval(?:uat(?:ion|ing))?|dev|train(?:ing)?)(?![\w/.-])"
)
_GLUED_CHINESE = Lazy(rf"(损失值?|損失值?|[确確习習]率|精度|loss(?=[为為]))[为為是]?({NUMBER})")
_GLUED_MARKS = ("损失", "損失", "确率", "確率", "习率", "習率", "精度", "loss为", "loss為")
_DARKNET = Lazy(rf" ?\d+: ({NUMBER}), {NUMBER} avg(?: loss)?, ({NUMBER}) rate")
_PRINTED_TENSOR = Lazy(rf"tensor\(({NUMBER}),.{{0,40}}grad_fn=<\w*(?:Loss|Entropy\w*)Backward")
_WORDY = Lazy(rf"(?i)\b(loss) (?:at|after|on|for|in) [\w ]{{1,30}}?(?: ?[:=]| is) ?({NUMBER})(?![\w.])")
_WORDY_MARKS = ("loss at ", "loss after ", "loss on ", "loss for ", "loss in ")
_LIST_ITEM = Lazy(rf", ?({NUMBER})(?=[,\]])")
_PERCENT_OF = Lazy(r"([Aa]ccuracy): \d+/\d+ \((\d+(?:\.\d+)?) ?%\)")
_EPOCH = Lazy(
    r"(?<![a-z_])ep(?:och)?(?:\(\w+\))?[\"' :=\[#]{0,6}(\d{1,9}(?:\.\d{1,9})?)|第 ?(\d{1,9}) ?(?:[轮輪]|个?epoch)"
)
_STEP = Lazy(
    r"(?:(?<![a-z_/])(?:global_step|num_updates|steps?|iter(?:ation)?s?|batch|(?<!\S)s(?=:))(?:\(\w+\))?"
    r"[\"' :=\[#]{1,12}|\] ?\[ *|\| *(?=\d+/\d+ \[)|^ ?(?=\d+: -?[\dn])|(?:第|次数:?) ?(?=\d+ ?(?:[步次,]|$))"
    r"|(?<![\d/])(?=\d{1,12}(?:/ ?\d{1,12})? batches))"
    r"(\d{1,12})(?![\d.]|[mu]?s\b)"
)


class Reading(NamedTuple):
    name: str
    role: CurveRole
    value: float
    start: int  # the number's place in the line
    end: int


class Position(NamedTuple):
    epoch: float | None = None
    step: float | None = None


def read_pairs(text: str) -> list[Reading]:
    """Every `name=value`, `name: value` or `name value` whose name has a role."""
    lower = text.lower()
    is_chinese = not text.isascii() and has_any(text, _CHINESE_MARKS)
    if not is_chinese and not has_any(lower, _MARKS):
        return []
    if " avg" in text and (found := _DARKNET.re.match(text)):
        return [_reading("loss", "train-loss", found, 1), _reading("rate", "lr", found, 2)]
    if text.startswith("tensor(") and (found := _PRINTED_TENSOR.re.match(text)):
        return [_reading("loss", "train-loss", found, 1)]
    # MXNet's "lossvalue" names no split.
    has_split = has_any(lower.replace("value", ""), ("val", "test", "dev")) or not text.isascii()
    readings, done, split = [], 0, ""
    for found in _PAIR.re.finditer(text):
        gap, done = text[done : found.start()], found.end()
        if has_split:
            split = _split_named(gap, found[1]) or split
        if named := _named(gap[-28:] if gap[-2:-1].isalpha() else "", found[1], split):
            is_lost_share = "loss" in named[1] and text.startswith("%", found.end())  # as of packets
            readings += [] if is_lost_share else [_reading(*named, found, 3)]
            if text.endswith("[", 0, found.start(3)):  # a whole history, as Keras returns it
                while item := _LIST_ITEM.re.match(text, done):
                    readings.append(_reading(*named, item, 1))
                    done = item.end()
    if not readings and has_any(lower, _WORDY_MARKS) and (found := _WORDY.re.search(text)):
        readings.append(_reading(found[1], "val-loss" if has_split else "train-loss", found, 2))
    if "%)" in text and (found := _PERCENT_OF.re.search(text)) and (named := _named("", found[1], split)):
        readings.append(_reading(*named, found, 2))
    if is_chinese and has_any(text, _GLUED_MARKS):  # these names need no separator
        glued = ((_named("", text[max(0, f.start() - 2) : f.end(1)], ""), f) for f in _GLUED_CHINESE.re.finditer(text))
        readings += [_reading(*named, found, 2) for named, found in glued if named]
    return readings


def read_position(text: str) -> Position:
    lower = text.lower()
    epoch, step = _EPOCH.re.search(lower), _STEP.re.search(lower)
    return Position(float(epoch[1] or epoch[2]) if epoch else None, float(step[1]) if step else None)


def _reading(name: str, role: CurveRole, found: re.Match[str], group: int) -> Reading:
    number = found[group]
    if "#" in number:  # the C runtime on Windows prints 1.#INF and 1.#QNAN
        number = "inf" if "INF" in number else "nan"
    return Reading(name, role, float(number.replace(",", "")), *found.span(group))


def _split_named(gap: str, name: str) -> str:
    """The last word that says whether the following numbers are of training or of validation."""
    if not name.isascii() and (words := [w for w in words_of(name) if w in ("train", "val")]):
        return words[-1]
    if not gap.isascii() and ("验证" in gap or "测试" in gap):
        return "val"
    named: list[str] = _SPLIT.re.findall(f"{gap}{name}".lower())
    return named[-1] if named else ""


@lru_cache(maxsize=4096)
def _named(before: str, name: str, split: str) -> tuple[str, CurveRole] | None:
    """The whole name, with the words before it that belong to it, and its role."""
    if before and (found := _QUALIFIERS.re.search(before)):
        words = found[0].split()
        while any(word.lower() in _NOT_QUALIFIERS for word in words):
            words.pop(0)
        # These words may instead end the previous field, so they cannot give a role to a name that has none.
        if role_of(name) or name.lower() in ("rate", "norm", "scale", "entropy"):
            name = " ".join([*words, name])
    in_validation = split in VALIDATION
    role = role_of(name, in_validation=in_validation)
    if role == "train-loss" and name == "cost" and before:
        return None
    if role in ("val-loss", "val-score") and in_validation and not (VALIDATION | TRAINING) & set(words_of(name)):
        name = f"{split} {name}"
    return (name, role) if role else None

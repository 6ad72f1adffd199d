"""Take the wrapping off one line: colours, entities, launchers' prefixes, redrawn bars, issue templates."""

import re

from triage.paste.masking import strip_controls
from triage.paste.patterns import Lazy, has_any

_PREFIX = Lazy(
    r" {0,4}(?:\[(?:rank|default)(\d{1,6})\]: ?|\[\d+,(\d{1,6})\]<std(?:err|out)>: ?"  # torchrun, mpirun
    r"|(?!(?:train|val|valid|test|eval|epoch|step|iter|loss) )[a-z][\w.-]{0,60}(?:[-_]\d{1,3} +|  +)\|(?: |$)"  # docker
    r"|\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6,9}(?:Z|[+-]\d\d:\d\d)(?: std(?:out|err) [FP])?(?: |$)"  # kubectl
    r"|\([\w.]{0,40} ?pid=\d+[^()]{0,40}\) |\[pod/[\w./-]{1,120}\] |>(?: |$))"  # Ray, kubectl, e-mail
)
_MOST_PREFIXES = 6
_PREFIX_OPENINGS = ("[", "(", ">")
_ENTITY = Lazy(r"&(?:amp|lt|gt|quot|apos|nbsp|#\d{1,6}|#x[0-9a-fA-F]{1,5});")
_SPACES = dict.fromkeys(map(ord, "\xa0\u2002\u2003\u2007\u2009\u202f"), " ")
_REDRAW = Lazy(r"[\r\x08]+")
_TQDM = Lazy(r"\d{1,3}%\|[^|]{0,200}\| ?(?:[\d.]+[kMG]?/[\d.]+[kMG]? \[[^\[\]]{0,400}\])?")
_BAR_MARKS = ("%|", "it/s", "s/it", "━━", "[==", "....]", "ETA")
_NOT_LETTERS = Lazy(r"(?:[^a-zA-Z]|it/s|s/it|(?<=\d)[a-zA-Z]+)+")
_HEADINGS = (
    r"describe the \w+|(?:bug |problem |issue )?descriptions?|(?:steps |how )?to reproduce|reproduction|others?"
    r"|(?:expected|actual|current) (?:behaviou?r|results?)|environment|versions?|system info\w*|screenshots?"
    r"|additional(?: context| information)?|(?:relevant |error )?logs?(?: output)?|reminder|checklist|bug|question"
    r"|search before asking|who can help\??|information|tasks|minimal reproducible example|prerequisites?|traceback"
    r"|what happened\??|are you willing to submit a pr\??"
    r"|问题描述|复现步骤|环境信息|期望行为|当前行为|其他补充信息|备注"
)
_FURNITURE = Lazy(
    rf"(?:#{{1,6}} |\*\*)\W{{0,4}}(?:{_HEADINGS})[\s:：*]*|_no response_|(?:```+|~~~+) ?[\w+-]{{0,20}}|<!--.*-->"
    r"|[-*] \[ \] .*|[-*] \[x\] .{0,12}(?:have (?:searched|read)|已经?搜索|已经?阅读).*"
    r"|</?details>|<summary>.*</summary>",
    re.IGNORECASE,
)


def unescape(line: str) -> str:
    """Plain characters for colours, HTML entities and unusual spaces."""
    if "&" in line and ";" in line and _ENTITY.re.search(line):
        from html import unescape as entity

        for _ in range(2):  # a page that quotes a page escapes twice
            line = _ENTITY.re.sub(lambda found: entity(found[0]), line)
    return strip_controls(line if line.isascii() else line.translate(_SPACES))


def without_prefixes(line: str) -> tuple[str, int | None]:
    """The line as its program printed it, and the rank that printed it."""
    rank = None
    for _ in range(_MOST_PREFIXES):
        if not _may_have_prefix(line) or not (found := _PREFIX.re.match(line)):
            break
        if found.lastindex:
            rank = int(found[found.lastindex])
        line = line[found.end() :]
    return line, rank


def _may_have_prefix(line: str) -> bool:
    opening = line[:16].lstrip(" ")
    return opening.startswith(_PREFIX_OPENINGS) or opening[10:11] == "T" or " |" in line


def clean(line: str) -> str:
    return without_prefixes(unescape(line))[0].strip()


def frames(line: str, *, every: bool) -> list[str]:
    """What a line showed as it was redrawn. Unless `every`, of like progress bars only the last."""
    drawn = [frame for frame in _REDRAW.re.split(line) if frame and not frame.isspace()]
    if every:
        return drawn
    wording = [_NOT_LETTERS.re.sub("", frame) if has_bar(frame) else None for frame in drawn]
    following = [*wording[1:], None]
    return [frame for frame, own, after in zip(drawn, wording, following, strict=False) if own is None or own != after]


def has_bar(text: str) -> bool:
    return has_any(text, _BAR_MARKS)


def split_after_bar(text: str) -> list[str]:
    """A bar ends with no line feed, so whatever is printed next is glued to it."""
    parts, start = [], 0
    for found in _TQDM.re.finditer(text):
        if found[0].endswith("]"):
            parts.append(text[start : found.end()])
            start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def is_bare_bar(text: str) -> bool:
    """A bar with no label and no values. A label says where a run stopped, and is worth keeping."""
    return "%|" in text and "=" not in text and bool(_TQDM.re.fullmatch(text))


def is_furniture(text: str) -> bool:
    """Rules, carets, fences and the fixed parts of an issue template."""
    if text[0].isalnum():
        return False
    return not any(map(str.isalnum, text)) or (text[0] in "#*_`~<-" and bool(_FURNITURE.re.fullmatch(text)))

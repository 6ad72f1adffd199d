"""Put back the line breaks of a paste that lost them, and cut lines too long to keep."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from triage.paste.failures import EXCEPTION_NAME, TELLING_WORDS
from triage.paste.folding import narrow
from triage.paste.masking import mask
from triage.paste.metrics import read_pairs
from triage.paste.patterns import DIGITS, Lazy, han_count

MAX_LINE_CHARS = 2000
# The longest stretch searched for repeated records at once, and the most words that one record has.
_LONGEST_STRETCH = 1 << 19
_MOST_RECORD_WORDS = 200
_LEAST_LINE_WORDS = 3
_LONGEST_PAIR = 80
_STRETCH = 4 * MAX_LINE_CHARS

_WHOLE_LINE = Lazy(
    r"(?:Original |C\+\+ )?Traceback \(most recent call last\):?"
    r"|File \"[^\"]{1,300}\", line \d+(?:, in(?: (?!File )[\w<>.]+(?![\w.]*[(\[]| =))?)?\*?"
    r"|During handling of the above exception, another exception occurred:"
    r"|The above exception was the direct cause of the following exception:"
    r"|Cell In ?\[\d+\], line \d+|File [^\s\"]{1,300}:\d+, in [\w<>.]+"
    r"|(?<!\S)[/~<A-Z]\S{1,300}(?:\.py|>) in (?:<module>|<cell line: \d+>|\w+(?=\())"
)
_LINE_START = Lazy(
    rf"(?<= )(?:(?<!except )(?<!raise ){EXCEPTION_NAME}(?: ?: | +(?=Traceback \())|KeyboardInterrupt|AssertionError\b"
    r"|Out of memory error|Segmentation fault|Killed\b|Aborted \(core|terminate called"
    r"|slurmstepd: |@ +0x[0-9a-f]{6}|frame #\d+: |-+> \d+ |\S{1,200}:\d+: \w*Warning: "
    r"|\[?\d{4}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d|\[?[IWEF]\d{4} \d\d:\d\d|(?:INFO|WARNING|ERROR):\w|\[rank\d+\]:"
    r"|\{['\"](?:loss|eval_loss|epoch)['\"])"
)
_RECORD_START = Lazy(r"(?<= )(?:(?:Epoch|Step|Iter(?:ation)?)[ :\[]+\d|(?:epoch|step|iter)[:=] ?\d)")
_GLUED_WARNING = Lazy(r" \S{1,200}\.py:\d+: \w*Warning: ")
_CARETS = Lazy(r"(?<!\S)[~^]{3,}(?!\S)")
_STATEMENT_MARKS = Lazy(r"[(\[{]|[)\]}](?: (?!(?:if|else|for|in|and|or|as|is|not|from) )(?=\w))?")
_NUMBERED = Lazy(r"\d+ ")
_RANK = Lazy(r"\[rank\d+\]: *")
_WORD = Lazy(r"[^\s{]+|\{[^\s{]*")
_WORD_END = Lazy(r"[^!#-+\--~]")
_OPENING = Lazy(r"[\W\d]*[^\W\d]+")
_BETWEEN_PAIRS = Lazy(r"(?<=[\d,]) (?=[\"']?[^\W\d][\w/@.]{0,60}[\"']?[:=] ?[-\d.]+[, ])")
_VALUE = Lazy(r"[-+]?(?:\d[\d.]*(?:[eE][-+]?\d+)?|nan|NaN|inf)")
_PROSE_AFTER_SOURCE = Lazy(r" (?=[^\x00-\x7f]{2}|I |I'm |[Aa]ny(?:one| idea)|[Hh]ow (?:do|can|to) )")


def has_lost_breaks(text: str) -> bool:
    if "Warning: " in text and _GLUED_WARNING.re.search(text):
        return True
    return text.find('File "', 1) > 0 or text.count("loss") > 8 or ("(most recent" in text and text[-1] not in ":)╮")


def telling_stretches(text: str) -> list[str]:
    """The line, or of an enormous one its ends and the stretches with a word that could matter."""
    if len(text) <= 2 * _STRETCH:
        return [text]
    kept: list[list[int]] = []
    for start in range(0, len(text), _STRETCH):
        low, high = max(0, start - MAX_LINE_CHARS), start + _STRETCH + MAX_LINE_CHARS
        lower = text[low:high].lower()
        if start and high < len(text) and not any(word in lower for word in TELLING_WORDS):
            continue
        if kept and low <= kept[-1][1]:
            kept[-1][1] = high
        else:
            kept.append([low, high])
    # A word cut in two could be a secret that no longer looks like one.
    parts = []
    for low, high in kept:
        part = text[low:high]
        start = _cut_word_length(part) if low else 0
        end = len(part) - (_cut_word_length(part[::-1]) if high < len(text) else 0)
        parts.append(part[start:end].strip() or ("" if low else part))
    return list(filter(None, parts))


def _cut_word_length(text: str) -> int:
    """Of the word that `text` starts with. Chinese and compact JSON have no spaces to end it."""
    if (space := text.find(" ", 0, MAX_LINE_CHARS)) >= 0:
        return space
    end = _WORD_END.re.search(text)
    return end.start() if end else len(text)


def resplit(text: str) -> Iterator[str]:
    cuts = {0, len(text)}
    frame_ends = set()
    if "File " in text or "Traceback" in text:
        for found in _WHOLE_LINE.re.finditer(text):
            cuts.update(found.span())
            frame_ends.add(found.end())
        cuts.update(at for found in _CARETS.re.finditer(text) for at in found.span())
    cuts.update(found.start() for found in _LINE_START.re.finditer(text))
    for start, end in pairwise(sorted(cuts)):
        part = text[start:end]
        if "[rank" in part:
            part = _RANK.re.sub("", part)
        source_end = _source_end(part) if start in frame_ends and "#" not in part else 0
        yield from filter(None, map(str.strip, (part[:source_end], *_records(part[source_end:]))))


def record_gap(text: str) -> "re.Pattern[str] | None":
    """What lies between the metric records that a very long line starts with: spaces, before each one's opening."""
    records = list(resplit(text[:_STRETCH]))[2:-2]  # other words may lead, and the sample is cut anywhere
    if len(records) < 3 or not read_pairs(records[0]) or not (opening := _OPENING.re.match(records[0])):
        return None
    spaces = "(?<=[^ ]) *" if opening[0].startswith("{") else " +"  # compact JSON has none
    gap = re.compile("{}(?={})".format(spaces, "[0-9]+".join(map(re.escape, DIGITS.re.split(opening[0])))))
    return gap if gap.split(" ".join(records)) == records else None


def pair_lines(text: str) -> str | None:
    """One `name: value` a line, if the text is a run of them."""
    lines, count = _BETWEEN_PAIRS.re.subn("\n", text)
    return lines if count * _LONGEST_PAIR > len(text) else None


def windows(text: str) -> Iterator[str]:
    """Parts of at most MAX_LINE_CHARS, cut between words. Masked first, since a cut could disguise a secret."""
    if len(text) <= MAX_LINE_CHARS:
        yield text
        return
    text, start = mask(text), 0
    while start < len(text):
        end = start + MAX_LINE_CHARS
        if end < len(text):
            breaks = (text.rfind(mark, end - MAX_LINE_CHARS // 4, end) + 1 for mark in (". ", ", ", " ", ","))
            end = next(filter(None, breaks), end)
        if window := text[start:end].strip():
            yield window
        start = end


def _source_end(text: str) -> int:
    """Where the statement that a frame quotes ends and other words begin, or 0."""
    depth = 0
    for mark in _STATEMENT_MARKS.re.finditer(text, 0, MAX_LINE_CHARS):
        depth += 1 if mark[0] in "([{" else -1
        if not depth and mark[0].endswith(" "):
            # IPython numbers its source lines, and quotes several.
            return 0 if _NUMBERED.re.match(text, mark.end()) else mark.end()
    prose = _PROSE_AFTER_SOURCE.re.search(text, 1)
    return prose.start() if prose else 0


def _records(text: str) -> list[str]:
    """Cut a run of metric lines where the words around a repeated metric begin to repeat."""
    places = defaultdict(list)
    for reading in read_pairs(narrow(text[:_LONGEST_STRETCH])):
        # After "is" the number is more likely in the person's remark, and after a comma it is one of a list.
        if not text.endswith((" is ", ", ", ",", "["), 0, reading.start):
            places[reading.name.rpartition(" ")[2], reading.role].append(reading.start)
    anchors = max(places.values(), key=len, default=[])
    if len(anchors) < 2:
        start = _RECORD_START.re.search(text) if anchors else None
        lead = text[: start.start()] if start else ""
        is_sentence = han_count(lead) or sum(word.isalpha() and word.islower() for word in lead.split()) >= 3
        return [lead, text[len(lead) :]] if is_sentence else [text]
    words = list(_WORD.re.finditer(text))
    shapes = [_VALUE.re.sub("0", word[0]) for word in words]
    at, indexes = 0, []
    for anchor in anchors:
        while words[at].end() <= anchor:
            at += 1
        indexes.append(at)
    period = min(indexes[-1] - indexes[-2], _MOST_RECORD_WORDS)
    lead_words = _shared(shapes, indexes[0], indexes[1], -1, min(period, indexes[1] - indexes[0]) - 1)
    tail_words = _shared(shapes, indexes[-2], indexes[-1], 1, period - 1 - lead_words)
    starts = [indexes[0] - lead_words]
    starts += [b - _shared(shapes, a, b, -1, min(lead_words, b - a - 1)) for a, b in pairwise(indexes)]
    cuts = {0, len(text), words[indexes[-1] + tail_words].end(), *(words[start].start() for start in starts)}
    # A few words without a number at the end of a record were a line of their own.
    for anchor, end in zip(indexes, starts[1:], strict=False):
        last = next((at for at in range(end - 1, anchor, -1) if "0" in shapes[at]), anchor)
        if end - last > _LEAST_LINE_WORDS:
            cuts.add(words[last].end())
    return [text[start:end] for start, end in pairwise(sorted(cuts))]


def _shared(shapes: list[str], first: int, second: int, step: int, most: int) -> int:
    """How many words on one side of two places are alike."""
    for count in range(max(most, 0)):
        a, b = first + step * (count + 1), second + step * (count + 1)
        if a < 0 or b >= len(shapes) or shapes[a] != shapes[b]:
            return count
    return max(most, 0)

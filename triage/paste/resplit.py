"""Put back the line breaks of a paste that lost them, and cut lines too long to keep."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from triage.paste.failures import EXCEPTION_NAME
from triage.paste.folding import narrow
from triage.paste.masking import mask
from triage.paste.metrics import read_pairs
from triage.paste.patterns import Lazy, han_count

MAX_LINE_CHARS = 2000
# The longest stretch searched for repeated records at once, and the most words that one record has.
_LONGEST_STRETCH = 1 << 19
_MOST_RECORD_WORDS = 200

_WHOLE_LINE = Lazy(
    r"(?:Original |C\+\+ )?Traceback \(most recent call last\):?"
    r"|File \"[^\"]{1,300}\", line \d+(?:, in(?: (?!File )[\w<>.]+(?![\w.]*[(\[]| =))?)?\*?"
    r"|During handling of the above exception, another exception occurred:"
    r"|The above exception was the direct cause of the following exception:"
    r"|Cell In ?\[\d+\], line \d+|File [^\s\"]{1,300}:\d+, in [\w<>.]+"
    r"|(?<!\S)[/~<A-Z]\S{1,300}(?:\.py|>) in (?:<module>|<cell line: \d+>|\w+(?=\())"
)
_LINE_START = Lazy(
    rf"(?<= )(?:(?<!except )(?<!raise ){EXCEPTION_NAME}(?:: | +(?=Traceback \())|KeyboardInterrupt|AssertionError\b"
    r"|Segmentation fault|Killed\b|Aborted \(core|terminate called|slurmstepd: |-+> \d+ |\S{1,200}:\d+: \w*Warning: "
    r"|\[?\d{4}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d|\[?[IWEF]\d{4} \d\d:\d\d|(?:INFO|WARNING|ERROR):\w|\[rank\d+\]:"
    r"|\{['\"](?:loss|eval_loss|epoch)['\"])"
)
_RECORD_START = Lazy(r"(?<= )(?:Epoch|Step|Iter(?:ation)?)[ :\[]+\d")
_RANK = Lazy(r"\[rank\d+\]: *")
_WORD = Lazy(r"[^\s{]+|\{[^\s{]*")
_VALUE = Lazy(r"[-+]?(?:\d[\d.]*(?:[eE][-+]?\d+)?|nan|NaN|inf)")
_PROSE_AFTER_SOURCE = Lazy(r" (?=[^\x00-\x7f]{2}|I |I'm |[Aa]ny(?:one| idea)|[Hh]ow (?:do|can|to) )")


def has_lost_breaks(text: str) -> bool:
    return text.find('File "', 1) > 0 or text.count("loss") > 8 or ("(most recent" in text and text[-1] not in ":)╮")


def resplit(text: str) -> Iterator[str]:
    cuts = {0, len(text)}
    frame_ends = set()
    if "File " in text or "Traceback" in text:
        for found in _WHOLE_LINE.re.finditer(text):
            cuts.update(found.span())
            frame_ends.add(found.end())
    cuts.update(found.start() for found in _LINE_START.re.finditer(text))
    for start, end in pairwise(sorted(cuts)):
        part = text[start:end]
        if "[rank" in part:
            part = _RANK.re.sub("", part)
        if start in frame_ends and "#" not in part and (prose := _PROSE_AFTER_SOURCE.re.search(part, 1)):
            parts = [part[: prose.start()], part[prose.start() :]]
        else:
            parts = _records(part)
        yield from filter(None, map(str.strip, parts))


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


def _records(text: str) -> list[str]:
    """Cut a run of metric lines where the words around a repeated metric begin to repeat."""
    places = defaultdict(list)
    for reading in read_pairs(narrow(text[:_LONGEST_STRETCH])):
        places[reading.name].append(reading.start)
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
    period = min(indexes[1] - indexes[0], _MOST_RECORD_WORDS)
    lead_words = _shared(shapes, indexes[0], indexes[1], -1, period - 1)
    tail_words = _shared(shapes, indexes[-2], indexes[-1], 1, period - 1 - lead_words)
    starts = [indexes[0] - lead_words]
    starts += [b - _shared(shapes, a, b, -1, min(lead_words, b - a - 1)) for a, b in pairwise(indexes)]
    cuts = {0, len(text), words[indexes[-1] + tail_words].end(), *(words[start].start() for start in starts)}
    return [text[start:end] for start, end in pairwise(sorted(cuts))]


def _shared(shapes: list[str], first: int, second: int, step: int, most: int) -> int:
    """How many words on one side of two places are alike."""
    for count in range(max(most, 0)):
        a, b = first + step * (count + 1), second + step * (count + 1)
        if a < 0 or b >= len(shapes) or shapes[a] != shapes[b]:
            return count
    return max(most, 0)

"""What an editor or a terminal did to the whole paste: line numbers, wrapping, doubling."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from triage.paste.patterns import Lazy, template

_NUMBERED = Lazy(r" {0,8}([0-9]{1,8})(?:[ \t\xa0]|$)")
_COUNTER_COLUMN = Lazy(r"(?i)\s*(?:epoch|step|iter\w*)\s+[a-z]")
_FRESH_START = Lazy(
    r"\s*(?:Traceback \(most|File \"|[\w.]{3,60}(?:Error|Exception): |Epoch[ :\[]+\d|iter: \d|\d{4}-\d\d-\d\d[ T]\d"
    r"|\[rank\d|(?:INFO|WARNING|ERROR):|During handling of|\{['\"]\w+['\"]:)"
)
# How many unlike full lines are evidence of wrapping. An unusual width takes more.
_USUAL_WIDTHS = {80: 1, 100: 2, 120: 2, 132: 2, 160: 2}
_LEAST_WIDTH = 60
_LEAST_UNLIKE_LINES = 4
_WIDEST_EDITOR = 300
# More full rows on end than a screen holds are records of one width. Joined, they would lose their line numbers.
MOST_WRAPPED_ROWS = 100
_RULED = "|│┃║+=_─━-*#"


class Layout(NamedTuple):
    number_offset: int | None = None  # an editor's line number less the paste's own
    gap_width: int | None = None  # the editor wrapped here, and its empty gutter was copied too
    wrap_width: int | None = None  # the terminal broke lines here


def detect_layout(lines: Sequence[str]) -> Layout:
    offset = _number_offset(lines)
    if offset is None:
        return Layout(wrap_width=_wrap_width(lines))
    numbered = [_split_number(line, number + offset) for number, line in enumerate(lines, 1)]
    return Layout(offset, _gap_width([(gutter, rest) for gutter, rest in numbered if gutter]))


def without_gutter(line: str, number: int, layout: Layout) -> str:
    if layout.number_offset is None:
        return line
    gutter, rest = _split_number(line, number + layout.number_offset)
    if not gutter or not (width := layout.gap_width):
        return rest
    return "".join(rest[at : at + width] for at in range(0, len(rest), width + gutter))


def continues(line: str, start: str) -> bool:
    """Whether `line` can be the rest of the full-width line that began with `start`."""
    opening = template(line[:24]).lstrip()[:8]
    is_unlike = len(opening) < 8 or opening != template(start[:24]).lstrip()[:8]
    return bool(line) and is_unlike and not _FRESH_START.re.match(line)


def once(lines: list[str]) -> list[str]:
    """The first half of a paste that was pasted twice, which would otherwise read as a run that recovered."""
    filled = [(at, text) for at, line in enumerate(lines) if (text := line.strip())]
    texts = [text for _, text in filled]
    half = len(texts) // 2
    if half and texts[:half] == texts[half:] and len(set(texts)) > 1:
        return lines[: filled[half][0]]
    return lines


def _split_number(line: str, expected: int) -> tuple[int, str]:
    found = _NUMBERED.re.match(line)
    return (found.end(), line[found.end() :]) if found and int(found[1]) == expected else (0, line)


def _number_offset(lines: Sequence[str]) -> int | None:
    candidates = [(number, line) for number, line in enumerate(lines, 1) if line[:9].lstrip()[:1].isdigit()]
    found = [(number, match) for number, line in candidates if (match := _NUMBERED.re.match(line))]
    if len(found) < 3:
        return None
    offset = Counter(int(match[1]) - number for number, match in found).most_common(1)[0][0]
    run = [match for number, match in found if int(match[1]) - number == offset]
    filled = sum(bool(line.strip()) for line in lines)
    is_list = int(run[0][1]) <= 1 and len(run) < 6
    is_quoted_source = any(line.lstrip("- ").startswith("> ") and line.startswith("-") for line in lines)
    # A table's first column counts up too, but its header has no number.
    is_table = not any(sum(map(str.isalpha, match.string.replace("nan", ""))) > 3 for match in run)
    above = next((lines[number - 2] for number, match in found if match is run[0] and number > 1), "")
    is_table = is_table or bool(_COUNTER_COLUMN.re.match(above)) or 0 < above.count("\t") == run[0].string.count("\t")
    return None if len(run) < max(3, filled / 2) or is_list or is_quoted_source or is_table else offset


def _gap_width(numbered: list[tuple[int, str]]) -> int | None:
    gutter, longest = max(numbered, key=lambda pair: len(pair[1]))
    candidates = []
    for width in range(_LEAST_WIDTH, min(len(longest) - gutter, _WIDEST_EDITOR)):
        if not longest.startswith(" " * gutter, width):
            continue
        gaps = [(size, rest, at) for size, rest in numbered for at in range(width, len(rest.rstrip()), width + size)]
        if all(rest.startswith(" " * size, at) for size, rest, at in gaps):
            # A table's padding is also a run of spaces, but a gap mostly falls inside a word.
            tight = sum(rest[at - 1] != " " or rest[at + size] != " " for size, rest, at in gaps)
            candidates.append((tight, width))
    tight, width = max(candidates, default=(0, 0))
    return width if tight else None


def _wrap_width(lines: Sequence[str]) -> int | None:
    lengths = Counter(len(line) for line in lines if len(line) >= _LEAST_WIDTH)
    if not lengths:
        return None
    longest = max(lengths)
    for width in dict.fromkeys((longest, lengths.most_common(1)[0][0])):
        # The person's own words around the output are not wrapped.
        if sum(count for length, count in lengths.items() if length > width) > min(3, lengths[width] // 4):
            continue
        full = [at for at, line in enumerate(lines[:-1]) if len(line) == width and not _is_padded(line)]
        broken = [lines[at] for at in full if continues(lines[at + 1], lines[at])]
        if len(broken) > MOST_WRAPPED_ROWS * max(1, sum(len(lines[at + 1]) != width for at in full)):
            continue
        needed = _USUAL_WIDTHS.get(width, _LEAST_UNLIKE_LINES) if width == longest else _LEAST_UNLIKE_LINES
        if len(broken) >= len(full) / 2 and len({template(line)[:40] for line in broken}) >= needed:
            return width
    return None


def _is_padded(line: str) -> bool:
    return line.endswith("   ") or (line[0] in _RULED and line[-1] in _RULED)

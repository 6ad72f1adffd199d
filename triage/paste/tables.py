"""Read rows of numbers under a header: CSV, Markdown, and columns lined up with spaces."""

from typing import NamedTuple

from triage.paste.metrics import NUMBER, Position, Reading
from triage.paste.names import column_role
from triage.paste.patterns import Lazy, han_count, has_any
from triage.paste.records import CurveRole
from triage.paste.voice import is_sentence

_NUMBER = Lazy(rf"{NUMBER}|-?[0-9]+,[0-9]+(?:[eE][-+]?[0-9]+)?")  # spreadsheets may write a decimal comma
_QUOTED = Lazy(r'"[^"]*"')
_SPACED = Lazy(r"\S+")
_WIDE_SPACED = Lazy(r"\S+(?: \S+)*")
_TWO_WORD_NAME = Lazy(r"(?i)(?:train(?:ing)?|val(?:id(?:ation)?)?|test|learning|grad) (?:loss|acc\w*|rate|norm)|\S+")
_BAR = Lazy(r":? +\d{1,3}%(?:\|| ?[━─╸])")
_HEADER_MARKS = ("loss", "Loss", "LOSS", "acc", "Acc", "mAP", "gpu_mem", "损失", "損失", "准确率")
_DELIMITERS = ("|", "│", "┃", "\t", ",", ";")
_MOST_HEADERS = 16
_LONGEST_NAME = 48

Cell = tuple[str, int]  # its text and where that starts


class _Header(NamedTuple):
    names: tuple[str, ...]
    roles: tuple[CurveRole | None, ...]


class Tables:
    """Headers are kept by their shape, since the rows of two tables may alternate."""

    def __init__(self) -> None:
        self._headers: dict[tuple[str, int], _Header] = {}
        self.revision = 0

    def read(self, text: str) -> list[Reading] | None:
        """A row's readings, no readings for a header, and None for any other line."""
        if not self._headers and not has_any(text, _HEADER_MARKS):
            return None
        text = _without_bar(text)
        if row := self._row(text):
            header, cells = row
            return [
                Reading(name, role, float(cell.replace(",", ".")), start, start + len(cell))
                for name, role, (cell, start) in zip(header.names, header.roles, cells, strict=True)
                if role and _NUMBER.re.fullmatch(cell)
            ]
        return [] if has_any(text, _HEADER_MARKS) and self._learn(text) else None

    def position(self, text: str) -> Position | None:
        if not self._headers or not (row := self._row(_without_bar(text))):
            return None
        counts = {
            name.lower().strip("_"): float(count)
            for name, (cell, _) in zip(row[0].names, row[1], strict=True)
            if (count := cell.partition("/")[0]).isascii() and count.replace(".", "", 1).isdigit() and len(count) < 20
        }
        step = next((counts[name] for name in ("step", "iter", "iteration", "global_step") if name in counts), None)
        return Position(counts.get("epoch"), step)

    def _row(self, text: str) -> tuple[_Header, list[Cell]] | None:
        for delimiter in dict.fromkeys(delimiter for delimiter, _ in self._headers):
            if delimiter not in text:
                continue
            cells = _cells(text, delimiter)
            header = self._headers.get((delimiter, len(cells)))
            if header is None and delimiter == "\t":  # empty cells at the end went with the trailing white space
                header = next((h for (d, n), h in self._headers.items() if d == "\t" and n > len(cells)), None)
                cells += [("", 0)] * (len(header.names) - len(cells)) if header else []
            if header is None:
                continue
            filled = [cell for cell, _ in cells if cell]
            numeric = sum(cell[0].isdigit() or bool(_NUMBER.re.fullmatch(cell)) for cell in filled)
            # Any line has spaces, so there it takes more than the right count of cells to make a row.
            if numeric * 2 > len(filled) or (numeric and delimiter != " "):
                # In a table of classes only the row for all of them is a curve, and an absent class is NaN.
                is_one_class = header.names[0].lower() in ("class", "category") and cells[0][0] != "all"
                return (_Header(header.names, (None,) * len(cells)) if is_one_class else header), cells
        return None

    def _learn(self, text: str) -> bool:
        if "=" in text or ": " in text or text[0] in "{[(#" or is_sentence(text):
            return False
        delimiter = next((mark for mark in _DELIMITERS if mark in text), " ").replace("┃", "│")
        if delimiter == " ":
            names = (_WIDE_SPACED if text.count("  ") > 1 and "mAP" not in text else _TWO_WORD_NAME).re.findall(text)
        else:
            names = [name for name, _ in _cells(text.replace("┃", "│"), delimiter)]
        if len(names) < 2 or any(len(n) > _LONGEST_NAME or n.count(" ") > 2 or _has_number(n) for n in names):
            return False
        if any(han_count(name) and not column_role(name) and any(map(str.isascii, name)) for name in names):
            return False
        roles = tuple(column_role(name) if name else None for name in names)
        counters = sum(map(_is_counter, names))
        # A short sentence about the loss is no header.
        is_convincing = 2 * (sum(map(bool, roles)) + counters) > len(names) or (counters and text[0].isupper())
        if not any(roles) or not (is_convincing or (delimiter != " " and " " not in "".join(names) and text.isascii())):
            return False
        header = _Header(tuple(names), roles)
        for key in {(delimiter, len(names)), (" " if delimiter == "\t" else delimiter, len(names))}:
            if self._headers.get(key) != header:
                if len(self._headers) >= _MOST_HEADERS:
                    del self._headers[next(iter(self._headers))]
                self._headers[key] = header
                self.revision += 1
        return True


def is_bare_header(text: str) -> bool:
    """Surely column names: "loss rising, accuracy falling" would serve as a header too, were there rows under it."""
    delimiter = next((mark for mark in _DELIMITERS if mark in text), None)
    if delimiter is None or Tables().read(text) is None:
        return False
    names = [name for name, _ in _cells(text, delimiter)]
    return any(map(_is_counter, names)) or all(" " not in name and column_role(name) for name in names)


def _is_counter(name: str) -> bool:
    return name.lower().strip("_") in ("epoch", "step", "iter", "iteration", "class", "轮次", "步数")


def _has_number(name: str) -> bool:
    return any(map(_NUMBER.re.fullmatch, name.split()))


def _without_bar(text: str) -> str:
    found = _BAR.re.search(text) if "%" in text else None
    return text[: found.start()] if found else text


def _cells(text: str, delimiter: str) -> list[Cell]:
    if delimiter == " ":
        return [(found[0], found.start()) for found in _SPACED.re.finditer(text)]
    cells, start = [], 0
    if '"' in text:  # a delimiter inside quotes divides nothing
        text = _QUOTED.re.sub(lambda found: found[0].replace(delimiter, "_"), text)
    for part in text.split(delimiter):
        cell = part.strip(' "')
        cells.append((cell, start + part.find(cell)))
        start += len(part) + 1
    return cells[1:-1] if delimiter in "|│" and text[0] == text[-1] == delimiter else cells

"""Styled, wrapped text for a terminal. Nothing that it is given is read as markup."""

import math
import os
import re
import shutil
from typing import TextIO

import click
from rich.cells import cell_len, set_cell_size

_WIDEST = 120
# Lines break at spaces and between Chinese characters, but not inside `code` or before closing punctuation.
_WORD = re.compile(r"(?:`[^`\n]*`|(?!\s)[\0-\u2e7f])+[，。；：、）？！”]* *|\S[，。；：、）？！”]* *")
_CODE = re.compile(r"`([^`]*)`")
_FENCED = re.compile(r"(^ *```.*?^ *```)", re.MULTILINE | re.DOTALL)
_SOFT_BREAK = re.compile(r"(?<=\S)\n *(?![-*] |\d+\. |\|)(?=\S)")
# A class takes as long to compile as its range is wide, so these name what is not Chinese.
_SPACE_IN_CHINESE = re.compile(r"(?<=[^\0-\u2e7f]) (?=[^\0-\u2e7f])")


def _reflowed(markdown: str) -> str:
    """Without the line breaks that only wrap the page's source."""
    parts = _FENCED.split(markdown)
    parts[::2] = [_SPACE_IN_CHINESE.sub("", _SOFT_BREAK.sub(" ", prose)) for prose in parts[::2]]
    return "".join(parts)


def without_code(markdown: str, note: str) -> str:
    return _FENCED.sub(lambda _: note, markdown)


class Screen:
    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._colour = file.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        self.width = max(40, min(shutil.get_terminal_size().columns, _WIDEST)) if file.isatty() else _WIDEST
        self.height = shutil.get_terminal_size().lines if file.isatty() else None

    def can_show(self, text: str) -> bool:
        encoding = getattr(self._file, "encoding", None) or "utf-8"
        return text.encode(encoding, "ignore").decode(encoding) == text

    def write(self, text: str = "", *, colour: str | None = None, bold: bool = False, dim: bool = False) -> None:
        if text and (colour or bold or dim):
            text = click.style(text, fg=colour, bold=bold or None, dim=dim or None)
        click.echo(text, self._file, color=self._colour)

    def fitted(self, text: str, used: int = 0) -> str:
        """Cut to what is left of one line."""
        room = max(self.width - used, 10)
        return text if cell_len(text) <= room else set_cell_size(text, room - 3).rstrip() + "..."

    def wrapped(self, text: str, lead: str = "") -> list[str]:
        lines, line = [], lead
        for word in _WORD.findall(text):
            if cell_len(line + word.rstrip()) > self.width and len(line) > len(lead):
                lines.append(line.rstrip())
                line = " " * cell_len(lead)
            line += word
        return [*lines, line.rstrip()]

    def paragraph(self, text: str, lead: str = "", *, colour: str | None = None, bold: bool = False) -> None:
        for line in self.wrapped(text, lead):
            self.write(line, colour=colour, bold=bold)

    def markdown(self, text: str, lead: str = "") -> None:
        """A page's advice. Code blocks are never wrapped, so that they can be copied."""
        margin, fenced = " " * cell_len(lead), False
        for line in filter(str.strip, _reflowed(text).split("\n")):
            if line.lstrip().startswith("```"):
                fenced = not fenced
            elif fenced:
                self.write(f"{margin}  {line}", colour="cyan")
            else:
                for part in self.wrapped(line, lead):
                    self.write(_CODE.sub(lambda code: click.style(code[1], fg="cyan"), part) if self._colour else part)
                lead = margin


class Rehearsal(Screen):
    """Counts the rows that a text would take, and prints nothing."""

    rows = 0

    def write(self, text: str = "", **_: object) -> None:
        self.rows += max(1, math.ceil(cell_len(click.unstyle(text)) / self.width))

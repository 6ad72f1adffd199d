"""The Markdown body of a cause's page."""

import re
import textwrap
from collections.abc import Iterator

from triage.knowledge.records import Fix, Page

HEADINGS = {"en": ("Why it happens", "Check", "Fixes"), "zh": ("原因", "检查", "修复")}
_TITLE = re.compile(r"(en|zh): *(.+)")
_ITEM = re.compile(r"^\d+\. +", re.MULTILINE)
_TAGS = re.compile(r"\[([a-z0-9, -]+)\] +")


def _sections(text: str, marker: str) -> Iterator[tuple[str, str]]:
    """Heading and content of each section. A `#` inside a code fence is a comment, not a heading."""
    heading, lines, fenced = None, list[str](), False
    for line in [*text.split("\n"), marker]:
        fenced ^= line.lstrip().startswith("```")
        if fenced or not line.startswith(marker):
            lines.append(line)
            continue
        if heading is not None:
            yield heading, "\n".join(lines).strip()
        heading, lines = line[len(marker) :].strip(), []
    if fenced:
        raise ValueError("a code fence is not closed")


def _fix(item: str) -> Fix:
    first, _, rest = item.partition("\n")
    text = f"{first}\n{textwrap.dedent(rest)}".strip()
    tags = _TAGS.match(text)
    return Fix(text[tags.end() :], tuple(tag.strip() for tag in tags[1].split(","))) if tags else Fix(text)


def parse_body(body: str) -> tuple[dict[str, Page], tuple[str, ...]]:
    """The page in each language, and the references. Raises ValueError with what is missing."""
    pages, references = {}, list[str]()
    for heading, content in _sections(body, "# "):
        if heading == "References":
            references = re.findall(r"https?://[^\s<>)]+", content)
        elif title := _TITLE.fullmatch(heading):
            parts, wanted = dict(_sections(content, "## ")), HEADINGS[title[1]]
            if tuple(parts) != wanted or not all(parts.values()):
                raise ValueError(f"the {title[1]} page needs exactly these sections, with text: {', '.join(wanted)}")
            why, check, fixes = parts.values()
            before, *items = _ITEM.split(fixes)
            if before or not items:
                raise ValueError(f"the {title[1]} fixes must be a numbered list and nothing else")
            pages[title[1]] = Page(title[2], why, check, tuple(map(_fix, items)))
        else:
            raise ValueError(f"the heading {heading!r} is none of 'en: TITLE', 'zh: TITLE' and 'References'")
    if not pages:
        raise ValueError("no heading '# en: TITLE' or '# zh: TITLE'")
    return pages, tuple(references)

"""Discussion threads, from `gh issue list --json` or plain text, as turns."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from triage.errors import TriageError

_MARKER = re.compile(r"\[([^\[\]\n]{1,40})\][:：]?[ \t]*(.*)")
# Logs bracket their levels, ranks, times and tensors too.
_NOT_A_NAME = re.compile(
    r"(?i)(info|warn(ing)?|error|debug|fatal|critical|trace|notice|ok|x|train(ing)?|val(id)?|eval|test|nan|inf"
    r"|stdout|stderr|gloo|nccl|cuda|hint|\w*errno.*|winerror.*|(rank|default|epoch|step|iter|gpu|node|worker)[ _-]?\d*)"
    r"|[\W\d].*|.*[:=/,|].*|[EWIF] ?\d.*|.*\.(py|cpp|cc|cu)"
)
_ATTRIBUTION = re.compile(r"(?i)(on .{4,200}\swrote|.{0,200}(写道|寫道))\s*[:：]")
_ORIGINAL = re.compile(r"(?i)-{2,} ?(original message|原始邮件|回复的原邮件) ?-{2,}|_{20,}")
_HEADER = re.compile(r"(?i)(from|to|cc|sent|date|subject|发件人|收件人|抄送|发送时间|时间|主题)\s?[:：].*")
_FOOTER = re.compile(
    r"(?i)--|—|sent from my .*|发自我的.*|you are receiving this because.*|reply to this email directly.*"
)


@dataclass(frozen=True)
class Turn:
    author: str
    text: str
    is_maintainer: bool = False


@dataclass(frozen=True)
class Thread:
    turns: tuple[Turn, ...]  # the first is the problem
    title: str = ""
    source: str = ""


class _Author(BaseModel):
    login: str = ""
    is_bot: bool = False


class _Comment(BaseModel):
    body: str | None = None
    author: _Author | None = None
    association: str = Field("", alias="authorAssociation")

    def turn(self) -> Turn:
        is_maintainer = self.association in ("OWNER", "MEMBER", "COLLABORATOR")
        return Turn(self.author.login if self.author else "", _own_words(self.body or ""), is_maintainer)

    @property
    def is_automatic(self) -> bool:
        author = self.author or _Author()
        return author.is_bot or author.login.endswith(("[bot]", "-bot")) or author.login in ("github-actions", "stale")


class _Issue(_Comment):
    title: str = ""
    url: str = ""
    comments: list[_Comment] = []


def _split_mail(text: str) -> tuple[str, str]:
    """An e-mail's own words, and the earlier mail that it quotes."""
    lines = text.splitlines()
    for at, line in enumerate(lines):
        following = next((each for each in lines[at + 1 : at + 4] if each.strip()), "")
        if _ORIGINAL.fullmatch(line.strip()) and _HEADER.fullmatch(following.strip()):
            return "\n".join(lines[:at]), "\n".join(lines[at + 1 :])
        if _ATTRIBUTION.fullmatch(line.strip()):
            rest = lines[at + 1 :]
            if not following.startswith(">"):
                return "\n".join(lines[:at]), "\n".join(rest)
            below = [each for each in rest if not each.startswith(">")]  # some people answer under the quotation
            return "\n".join(lines[:at] + below), "\n".join(re.sub("^> ?", "", e) for e in rest if e.startswith(">"))
    return text, ""


def _own_words(text: str, *, is_reply: bool = True) -> str:
    """Without headers and signature. What a first message quotes is its log, and stays."""
    lines = (_split_mail(text)[0] if is_reply else text).strip("\n").splitlines()
    while lines and _HEADER.fullmatch(lines[0].strip()):
        del lines[0]
    end = next((at for at, line in enumerate(lines) if _FOOTER.fullmatch(line.strip())), len(lines))
    return "\n".join(line for line in lines[:end] if not (is_reply and line.startswith(">"))).strip()


def _issues(text: str) -> Iterator[Thread]:
    try:
        given = json.loads(text)
        issues = TypeAdapter(list[_Issue]).validate_python(given if isinstance(given, list) else [given])
    except (ValueError, ValidationError, RecursionError):
        raise TriageError("import-bad-json") from None
    if any(not {"body", "comments"} <= issue.model_fields_set for issue in issues):
        raise TriageError("import-bad-json")
    for issue in issues:
        problem = Turn(issue.turn().author, f"{issue.title}\n{issue.body or ''}".strip())
        replies = (comment.turn() for comment in issue.comments if not comment.is_automatic)
        yield Thread((problem, *replies), issue.title, issue.url)


def _marked_turns(text: str) -> list[Turn]:
    said: list[tuple[str, list[str]]] = [("", [])]
    fenced = False
    for line in text.splitlines():
        marker = None if fenced else _MARKER.fullmatch(line)
        if marker and not _NOT_A_NAME.fullmatch(marker[1]) and not marker[2].startswith(("(", "[")):
            said.append((marker[1].strip(), []))
            line = marker[2]
        fenced ^= line.count("```") % 2 == 1
        said[-1][1].append(line)
    if len(said) == 1:
        return []
    opening = "\n".join(said.pop(0)[1]).strip()
    if len(opening.splitlines()) > 1 or (opening and len(said) == 1):  # the asker's own turn has no marker
        said.insert(0, ("", [opening]))
    elif opening:  # a subject line
        said[0][1].insert(0, opening)
    return [Turn(name, _own_words("\n".join(lines), is_reply=at > 0)) for at, (name, lines) in enumerate(said)]


def _mail_turns(text: str) -> list[Turn]:
    """One e-mail that quotes the whole exchange, the last message on top."""
    turns: list[Turn] = []
    while text.strip() and len(turns) < 50:
        own, text = _split_mail(text)
        turns.insert(0, Turn("", _own_words(own, is_reply=bool(text.strip()))))
    return turns


def read_threads(text: str) -> list[Thread]:
    if re.match(r"\s*(\{|\[\s*[{\]])", text):
        return list(_issues(text))
    turns = _marked_turns(text) or _mail_turns(text)
    if len(turns) < 2 and not (turns and turns[0].author):
        raise TriageError("import-no-turns")
    return [Thread(tuple(turns))]

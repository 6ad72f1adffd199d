"""A diagnosis as Markdown for a bug tracker. Whatever came from the paste is masked already, and goes in fences."""

import re
from collections.abc import Iterator, Sequence
from textwrap import indent

from triage.diagnosis import Diagnosis, Evidence, FirstError
from triage.messages import say
from triage.web.chat import Exchange, Known
from triage.web.rendering import percent

_FIXES_REPORTED = 2
_LONGEST_REPLY = 2000


def _fenced(text: str) -> str:
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
    return f"{fence}text\n{text}\n{fence}"


def _escaped(sentence: str) -> str:
    """A sentence may hold the name of a curve or a file."""
    return re.sub(r"[\\`*\[\]<>@]", r"\\\g<0>", sentence)


def _quoted(lines: Sequence[Evidence | FirstError]) -> str:
    placed = sorted({(each.source or "", each.line, each.text) for each in lines})
    return _fenced("\n".join(f"{source + ':' if source else ''}{line}: {text}" for source, line, text in placed))


def _blocks(diagnosis: Diagnosis, known: Sequence[Known], told: Sequence[Exchange]) -> Iterator[str]:
    lang = diagnosis.lang
    yield f"## {say('web.report.title', lang)}"
    yield _escaped(diagnosis.summary)
    lines: list[Evidence | FirstError] = [each for symptom in diagnosis.symptoms for each in symptom.evidence]
    lines += [*filter(None, [diagnosis.error]), *(each for cause in diagnosis.causes[:1] for each in cause.evidence)]
    if lines:
        yield f"### {say('web.report.seen', lang)}"
        yield "\n".join(f"- {_escaped(symptom.summary)}" for symptom in diagnosis.symptoms)
        yield _quoted(lines)
    if diagnosis.fallout:
        yield f"### {say('web.fallout', lang)}"
        yield _quoted(diagnosis.fallout)
    if known:
        yield f"### {say('web.report.known', lang)}"
        yield "\n".join(f"- {say('fact', lang, name=each.name, value=each.label)}" for each in known)
    if replies := [each for each in told if not each.choice]:
        yield f"### {say('web.report.chat', lang)}"
        for each in replies:
            yield each.question or ""
            yield _fenced(each.reply[:_LONGEST_REPLY])
    if diagnosis.causes:
        yield f"### {say('web.causes', lang)}"
        yield "\n".join(
            f"{number}. {_escaped(cause.title)} (`{cause.id}`, {percent(cause.probability)})"
            for number, cause in enumerate(diagnosis.causes, 1)
        )
        first = diagnosis.causes[0]
        yield f"### {say('fact', lang, name=say('page.check', lang), value=_escaped(first.title))}"
        yield from first.checks
        yield f"### {say('page.fixes', lang)}"
        for number, fix in enumerate(first.fixes[:_FIXES_REPORTED], 1):
            yield f"{number}. {indent(fix, '   ').lstrip()}"
    yield say("web.report.footer", lang, version=diagnosis.kb_version)


def report(diagnosis: Diagnosis, known: Sequence[Known], told: Sequence[Exchange]) -> str:
    return "\n\n".join(filter(None, _blocks(diagnosis, known, told))) + "\n"

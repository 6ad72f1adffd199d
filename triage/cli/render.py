"""A diagnosis on one screen."""

import sys
from typing import TextIO

from rich.cells import cell_len

from triage.cli.screen import Rehearsal, Screen, without_code
from triage.diagnosis import Diagnosis, Evidence, RankedCause, SeenCurve
from triage.knowledge.records import TEAM_PREFIX
from triage.messages import say
from triage.paste import mask, sparkline

_COLOURS = {"diagnosed": "green", "unsure": "yellow", "healthy": "green", "unknown": "magenta"}
_MOST_QUOTED = 4
# Quoted lines, when the whole answer would scroll its first cause away.
_MOST_IN_BRIEF = 2
# Besides its options, a chat's question takes a gap, its text, the help and the prompt.
_ROWS_OF_A_QUESTION = 5
_SPARK_WIDTH = 36
_LEAST_POINTS = 3
# Below this, another cause is not worth its line.
_LEAST_SHOWN = 0.005


def _quote(screen: Screen, evidence: Evidence, note: str = "") -> None:
    lead = f"  {evidence.source}:{evidence.line} | " if evidence.source else f"{evidence.line:6} | "
    text, room = note + " ".join(evidence.text.split()), screen.width - cell_len(lead)
    if not note and cell_len(text) > room and text.isascii():  # a log line's news is often at its end
        text = f"{text[: room * 3 // 5]} ... {text[-max(room * 2 // 5 - 6, 1) :]}"
    screen.write(lead + screen.fitted(text, cell_len(lead)), dim=bool(note))


def _curve(screen: Screen, curve: SeenCurve) -> None:
    spark = sparkline(curve, _SPARK_WIDTH)  # type: ignore[arg-type]
    if len(curve.points) >= _LEAST_POINTS and curve.first is not None and screen.can_show(spark):
        screen.write(screen.fitted(f"  {curve.name} {curve.first:.4g} {spark} {curve.last_finite:.4g}"))


def _findings(screen: Screen, diagnosis: Diagnosis, brief: bool) -> None:
    for symptom in diagnosis.symptoms[:2]:
        screen.paragraph(symptom.summary, "  ")
    for curve in () if brief else diagnosis.curves[:1]:
        _curve(screen, curve)
    error = diagnosis.error
    quoted = [Evidence(error.line, error.text, error.source)] if error else []
    quoted += [line for symptom in diagnosis.symptoms[:2] for line in symptom.evidence]
    quoted += [line for cause in diagnosis.causes[:1] for line in cause.evidence]
    most = _MOST_IN_BRIEF if brief else _MOST_QUOTED
    for evidence in sorted(list(dict.fromkeys(quoted))[:most], key=lambda e: (e.source or "", e.line)):
        _quote(screen, evidence)
    for evidence in diagnosis.fallout[-1:]:
        _quote(screen, evidence, say("screen.fallout", diagnosis.lang))
    if error and error.rank is not None:
        screen.write("  " + say("screen.rank", diagnosis.lang, rank=error.rank))


def _first_cause(screen: Screen, cause: RankedCause, lang: str, brief: bool) -> None:
    screen.paragraph(f"{cause.title} [{cause.id}]", f"1. {cause.probability:4.0%} ", bold=True)
    if not brief:
        screen.paragraph(say("sentence.separator", lang).join(cause.why), say("screen.why", lang))
    for check in cause.checks[:1]:
        shown = without_code(check, say("screen.code", lang, cause=cause.id)) if brief else check
        screen.markdown(shown, say("screen.check", lang))
    for fix in cause.fixes[:1]:
        screen.markdown(fix, say("screen.fix", lang))
    for case in (case for case in cause.similar[:1] if case.source or case.fix not in cause.fixes):
        if brief and not case.team:
            continue
        screen.paragraph(f"{case.fix} {case.source or ''}", say("screen.team" if case.team else "screen.solved", lang))


def print_diagnosis(
    diagnosis: Diagnosis, file: TextIO | None = None, *, hints: bool = True, server: str | None = None
) -> None:
    """`hints` adds the open question and how to go on; a chat asks for itself. `server` gave the diagnosis."""
    screen, rehearsal = Screen(file or sys.stdout), Rehearsal(file or sys.stdout)
    if screen.height:
        _answer(rehearsal, diagnosis, hints, server, brief=False)
    below = _ROWS_OF_A_QUESTION + len(diagnosis.question.options) if diagnosis.question and not hints else 1
    _answer(screen, diagnosis, hints, server, brief=bool(screen.height and rehearsal.rows + below > screen.height))


def _answer(screen: Screen, diagnosis: Diagnosis, hints: bool, server: str | None, brief: bool) -> None:
    lang = diagnosis.lang
    for sentence in (*diagnosis.notices, *diagnosis.changes):
        screen.paragraph(sentence)
    screen.paragraph(diagnosis.summary, colour=_COLOURS[diagnosis.verdict], bold=True)
    _findings(screen, diagnosis, brief)
    if diagnosis.search_url:
        screen.write(say("screen.search", lang, url=diagnosis.search_url))
    if not diagnosis.causes:
        return
    screen.write()
    _first_cause(screen, diagnosis.causes[0], lang, brief)
    for number, cause in enumerate(diagnosis.causes[1:], 2):
        if cause.probability >= _LEAST_SHOWN:
            lead, tail = f"{number}. {cause.probability:4.0%} ", f" [{cause.id}]"
            screen.write(lead + screen.fitted(cause.title, len(lead + tail)) + tail)
    if not hints:
        return
    screen.write()
    if question := diagnosis.question:
        screen.paragraph(question.text, colour="yellow")
        values = "|".join(option.value for option in question.options)
        screen.markdown(say("screen.answer", lang, fact=question.fact, values=values))
    first = diagnosis.causes[0].id
    if server and first.startswith(TEAM_PREFIX):  # `triage explain` knows only this machine's causes
        page = mask(f"{server.rstrip('/')}/causes/{first}")
        screen.markdown(say("screen.more-on-server", lang, page=page, cause=first))
    else:
        screen.markdown(say("screen.more", lang, cause=first))

"""`triage explain`: one cause's page."""

import sys
from difflib import get_close_matches

import click

from triage.cli.language import lang_option, preferred_language
from triage.errors import TriageError
from triage.knowledge.placeholders import fill
from triage.messages import say


@click.command("explain")
@click.argument("cause_id", metavar="[ID]", required=False)
@lang_option
def command(cause_id: str | None, lang: str | None) -> None:
    """Print a cause's page. With no ID, list every cause.

    \b
    triage explain fp16-overflow --lang zh
    """
    from triage.cli.screen import Screen
    from triage.team.library import knowledge_with, own_causes

    knowledge, screen, lang = knowledge_with(cause_id or ""), Screen(sys.stdout), lang or preferred_language()
    if cause_id is None:
        for cause in knowledge.causes.values():
            screen.write(f"{cause.id:34} {cause.pages[lang].title}")
        for own, title in own_causes().items():
            screen.write(f"{own:34} {title}")
        return
    if cause_id not in knowledge.causes:
        close = get_close_matches(cause_id, knowledge.causes, 1)
        raise TriageError("misspelt-cause" if close else "unknown-cause", cause=repr(cause_id), close="".join(close))
    cause = knowledge.causes[cause_id]
    page = cause.pages[lang]
    screen.paragraph(f"{page.title} [{cause.id}]", bold=True)
    solved = [case for case in knowledge.cases if cause.id in case.causes and case.fix]
    sections = {
        "page.why": [("  ", page.why)],
        "page.check": [("  ", page.check)],
        "page.fixes": [(f"  {number}. ", fix.text) for number, fix in enumerate(page.fixes, 1)],
        "page.solved": [("  - ", f"{case.fix[lang]} {case.source}") for case in solved[:3] if case.fix],
        "page.references": [("  - ", address) for address in cause.references],
    }
    for heading, items in sections.items():
        if items:
            screen.write("\n" + say(heading, lang), bold=True)
        for lead, text in items:
            screen.markdown(fill(text), lead)
    if cause.reproduced:
        screen.write("\n" + say("page.reproduced", lang, version=cause.reproduced), colour="green")

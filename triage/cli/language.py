"""The language to speak when there is no paste to follow."""

import os

import click

from triage.messages import LANGUAGES

_CHOSEN = "triage.lang"


def _remember(ctx: click.Context, _: click.Parameter, value: str | None) -> str | None:
    ctx.meta[_CHOSEN] = value
    return value


lang_option = click.option(
    "--lang", type=click.Choice(LANGUAGES), callback=_remember, help="The language of the answer."
)


def preferred_language() -> str:
    """That of `--lang`, else of the locale."""
    context = click.get_current_context(silent=True)
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return (context and context.meta.get(_CHOSEN)) or ("zh" if locale.startswith("zh") else "en")

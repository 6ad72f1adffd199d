"""What the templates may call. Text is escaped by Jinja, and Markdown is sanitised here."""

import re
from urllib.parse import urlsplit

import nh3
from flask import Flask, request, url_for
from flask.json.provider import DefaultJSONProvider
from markdown import Markdown
from markupsafe import Markup, escape

from triage.knowledge.records import TEAM_PREFIX
from triage.messages import catalogue, say
from triage.web.language import current_language

# No image, which would load from another host, and no heading, which would upset the page's outline.
_TAGS = {"p", "br", "a", "em", "strong", "code", "pre", "ul", "ol", "li", "blockquote"}
_TABLE_TAGS = {"table", "thead", "tbody", "tr", "th", "td"}
_CODE_SPAN = re.compile(r"`([^`\n]+)`")
# A browser shows a line break between Chinese characters as a space.
_BREAK_IN_CHINESE = re.compile(
    r"(<pre.*?</pre>)|(?<=[\u3000-\u9fff\uff00-\uffef])\n(?=[\u3000-\u9fff\uff00-\uffef])", re.S
)


def markdown(text: str) -> Markup:
    converter = Markdown(extensions=["fenced_code", "tables", "sane_lists"])
    # HTML in the source is shown, not run or dropped: advice speaks of <pad> and <unk>.
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    html = nh3.clean(
        converter.convert(text),
        tags=_TAGS | _TABLE_TAGS,
        attributes={"a": {"href"}, "*": set()},
        url_schemes={"http", "https"},
        set_tag_attribute_values={"a": {"target": "_blank"}, "pre": {"tabindex": "0"}},
    )
    return Markup(_BREAK_IN_CHINESE.sub(lambda match: match[1] or "", html))


def code_spans(text: str) -> Markup:
    """A plain sentence, in which only backticks mean something."""
    return Markup(_CODE_SPAN.sub(r"<code>\1</code>", str(escape(text))))


def is_web_address(text: str | None) -> bool:
    try:
        parts = urlsplit(text or "")
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc)


def short_address(address: str) -> str:
    return re.sub(r"^https?://(www\.)?(github\.com/)?", "", address).replace("/issues/", "#")


def percent(probability: float) -> str:
    """Never 0% or 100%, which would claim a certainty that the model does not have."""
    return "<1%" if probability < 0.005 else ">99%" if probability >= 0.995 else f"{probability:.0%}"


def words(key: str, /, **values: object) -> str:
    return say(key, current_language(), **values)


def family_name(family: str) -> str:
    return words(f"web.family.{family}") if f"web.family.{family}" in catalogue() else family


def source_name(source: str) -> str:
    reply = re.fullmatch(r"turn (\d+)", source)
    return words("web.log.reply", number=reply[1]) if reply else source


def asset(name: str) -> str:
    return url_for("static", filename=name)


def here_in(lang: str) -> str:
    """This page's address in another language."""
    if request.endpoint is None or request.method != "GET":
        return url_for("page.start", lang=lang)
    return url_for(request.endpoint, **(request.view_args or {}), q=request.args.get("q") or None, lang=lang)


def install(app: Flask) -> None:
    app.json = provider = DefaultJSONProvider(app)
    provider.ensure_ascii = provider.sort_keys = False
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(t=words, language=current_language, asset=asset, here_in=here_in)
    filters = markdown, code_spans, percent, short_address, family_name, source_name
    app.jinja_env.filters.update({function.__name__: function for function in filters})
    app.jinja_env.tests.update(web_address=is_web_address, teams=lambda cause_id: cause_id.startswith(TEAM_PREFIX))

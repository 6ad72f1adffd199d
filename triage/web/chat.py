"""A chat as it travels in the page's hidden fields, and as the page tells it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from triage.answer.engine import diagnose_paste
from triage.diagnosis import Diagnosis, Option
from triage.errors import TriageError
from triage.knowledge.records import UNKNOWN, Fact, Knowledge
from triage.messages import say
from triage.paste import Line, Paste, mask
from triage.web import models
from triage.web.resume import STRICT, pack, resume_token, resumed_paste, unpack

_LINES = TypeAdapter(tuple[Line, ...], config=STRICT)
# Telling what a turn moved takes a diagnosis of its own, so only the latest turns get one.
_TURNS_EXPLAINED = 6


@dataclass(frozen=True)
class Chat:
    paste: Paste
    repeats: tuple[Line, ...] = ()  # shown in the log, and not diagnosed
    turns: tuple[Mapping[str, str], ...] = ()

    @classmethod
    def from_form(cls, form: Mapping[str, str]) -> "Chat":
        asked = models.validated(models.TriageRequest, {"turns": models.parsed_json(form.get("turns", "[]"))})
        return cls(
            resumed_paste(form.get("resume", "")),
            unpack(_LINES, form["repeats"]) if form.get("repeats") else (),
            asked.plain_turns(),
        )

    def hidden_fields(self) -> dict[str, str]:
        return {
            "resume": resume_token(self.paste),
            "repeats": pack(_LINES, self.repeats),
            "turns": json.dumps(self.turns, ensure_ascii=False),
        }

    def after(self, form: Mapping[str, str]) -> "Chat":
        """With what the pressed button says."""
        if "undo" in form:
            return replace(self, turns=tuple(t for at, t in enumerate(self.turns) if str(at) != form["undo"]))
        turn = _new_turn(form)
        return replace(self, turns=(*self.turns, turn)) if turn else self

    def diagnosis(self, lang: str) -> Diagnosis:
        return diagnose_paste(self.paste, lang=lang, turns=self.turns)


def is_reply(form: Mapping[str, str]) -> bool:
    """Any other button leaves what was typed as a draft."""
    return not any(button in form for button in ("answer", "rule_out", "undo", "switch"))


def _new_turn(form: Mapping[str, str]) -> dict[str, str] | None:
    if "answer" in form:
        fact, _, value = form["answer"].partition("=")
        return {"asked": fact, "value": value}
    if "rule_out" in form:
        return {"rule_out": form["rule_out"]}
    reply = form.get("reply", "").strip()
    if not reply or not is_reply(form):
        return None
    if len(reply) > models.MOST_REPLY_CHARS:
        raise TriageError("reply-too-long", most=models.MOST_REPLY_CHARS)
    # A carriage return inside a line is a progress bar's, and masking would glue its frames together.
    text = "\n".join(map(mask, reply.splitlines()))
    return {"text": text, **({"asked": form["asked"]} if form.get("asked") else {})}


@dataclass(frozen=True)
class Known:
    """A fact, with the values that it could be changed to."""

    fact: str
    name: str
    value: str
    label: str
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Exchange:
    question: str | None
    reply: str
    choice: Known | None
    changes: tuple[str, ...]


def _known(fact: Fact, value: str, lang: str) -> Known:
    labels = {**{name: label[lang] for name, label in fact.values.items()}, UNKNOWN: say("option.unknown", lang)}
    options = tuple(Option(name, label) for name, label in labels.items())
    return Known(fact.id, fact.name[lang], value, labels.get(value, value), options)


def known_facts(diagnosis: Diagnosis, knowledge: Knowledge) -> list[Known]:
    return [_known(knowledge.facts[name], value, diagnosis.lang) for name, value in diagnosis.facts.items()]


def exchanges(chat: Chat, latest: Diagnosis, knowledge: Knowledge) -> list[Exchange]:
    lang, told = latest.lang, []
    for number, turn in enumerate(chat.turns, 1):
        fact = knowledge.facts.get(turn.get("asked", ""))
        choice = _known(fact, turn["value"], lang) if fact and "value" in turn else None
        reply = choice.label if choice else turn.get("text", "")
        if cause_id := turn.get("rule_out"):
            cause = knowledge.causes.get(cause_id)
            reply = say("web.ruled-out", lang, cause=cause.pages[lang].title if cause else cause_id)
        changes: tuple[str, ...] = ()
        if number == len(chat.turns):
            changes = latest.changes
        elif number > len(chat.turns) - _TURNS_EXPLAINED:
            changes = replace(chat, turns=chat.turns[:number]).diagnosis(lang).changes
        told.append(Exchange(fact.question[lang] if fact else None, reply, choice, changes))
    return told

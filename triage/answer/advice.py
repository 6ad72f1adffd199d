"""One cause's card: why it ranks where it does, and its advice fitted to the paste."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np

from triage.diagnosis import Evidence, RankedCause, SimilarCase
from triage.knowledge.placeholders import fill
from triage.knowledge.records import Case, Cause, Fix, Knowledge
from triage.messages import say
from triage.observe.matching import Hit
from triage.observe.observation import Observation
from triage.paste import Line
from triage.rank.facts import SIGNALS
from triage.rank.features import Features

_MOST_EVIDENCE = 3
_MOST_REASONS = 4
_MOST_SIMILAR = 3
_ROLES = ("names", "suggests", "hints")


def quote(lines: Iterable[Line]) -> tuple[Evidence, ...]:
    return tuple(dict.fromkeys(Evidence(line.number, line.text, line.source) for line in lines))


def fact_in_words(name: str, value: str, knowledge: Knowledge, lang: str) -> str:
    fact = knowledge.facts[name]
    return say("fact", lang, name=fact.name[lang], value=fact.values[value][lang])


def _was_tried(fix: Fix, seen: Observation) -> list[str]:
    return [tag for tag in fix.tags if tag in seen.facts and seen.facts[tag].value == "no-help"]


def _fixes(fixes: Sequence[Fix], seen: Observation, knowledge: Knowledge) -> list[Fix]:
    """Without what was tried; the paste's framework first and other frameworks last."""
    framework = seen.facts["framework"].value if "framework" in seen.facts else None

    def distance(fix: Fix) -> int:
        frameworks = [tag for tag in fix.tags if tag in knowledge.facts["framework"].values]
        return 1 if not framework or not frameworks else 0 if framework in frameworks else 2

    return sorted((fix for fix in fixes if not _was_tried(fix, seen)), key=distance)


def _reasons(
    cause: Cause, hits: Sequence[Hit], seen: Observation, lift: dict[str, float], knowledge: Knowledge, lang: str
) -> Iterator[tuple[float, str]]:
    """Each reason with its share of the score. `lift` is what each feature gave this cause beyond the average."""

    def total(*prefixes: str) -> float:
        return sum(value for name, value in lift.items() if name.startswith(prefixes))

    if hits:
        line = hits[0].line
        where = say("place.source" if line.source else "place.line", lang, line=line.number, source=line.source)
        yield total("signatures"), say(f"why.{hits[0].signature.role}", lang, where=where)
    if shown := [name for name in seen.symptoms if name in cause.symptoms and name != "crash"]:
        symptom = knowledge.symptoms[shown[0]].summary[lang]
        yield total("symptoms"), say(f"why.{cause.symptoms[shown[0]]}", lang, symptom=symptom)
    tables = knowledge.causes[knowledge.broad(cause.id)].facts
    for key, bearings in (("why.for", ("proves", "for")), ("why.against", ("rules-out", "against"))):
        facts = [
            fact_in_words(name, stated.value, knowledge, lang)
            for bearing in bearings
            for name, stated in seen.facts.items()
            if tables.get(name, {}).get(stated.value) == bearing
        ]
        if facts:
            weight = total(*(f"{signal}.{bearing}" for signal in SIGNALS for bearing in bearings))
            weight += max(total("facts.solved", "answers.solved"), 0) if key == "why.for" else 0
            yield abs(weight), say(key, lang, facts=say("list.separator", lang).join(facts[:3]))
    yield total("lexical", "embedding") / 2, say("why.wording", lang)  # two signals that say one thing


def advise(
    cause_id: str,
    probability: float,
    seen: Observation,
    contributions: Features,
    nearest: Sequence[Case],
    knowledge: Knowledge,
    lang: str,
) -> RankedCause:
    cause, place = knowledge.causes[cause_id], knowledge.position[cause_id]
    page = cause.pages[lang]
    hits = [hit for hit in (*seen.hits, *seen.reply_hits) if hit.signature.owner in (cause.id, cause.parent)]
    hits.sort(key=lambda hit: (_ROLES.index(hit.signature.role), hit.line.kind != "error"))
    captured = {name: value for hit in reversed(hits) for name, value in hit.captured.items()}
    table = np.array(list(contributions.values()))
    lift = dict(zip(contributions, (table[:, place] - table.sum(axis=1) / table.shape[1]).tolist(), strict=True))
    reasons = sorted(_reasons(cause, hits, seen, lift, knowledge, lang), reverse=True)
    why = [sentence for weight, sentence in reasons if weight > 0][:_MOST_REASONS] or [say("why.remains", lang)]
    for tag in dict.fromkeys(tag for fix in page.fixes for tag in _was_tried(fix, seen)):
        why.append(say("why.tried", lang, experiment=knowledge.facts[tag].name[lang]))
    strong = [hit.line for hit in hits if hit.signature.role != "hints"]
    signs = [line for name, sign in seen.symptoms.items() if name in cause.symptoms for line in sign.lines]
    similar = (
        SimilarCase(case.title[lang], case.source, case.fix[lang])
        for case in nearest
        if case.title and case.fix and any(knowledge.position[each] == place for each in case.causes)
    )
    return RankedCause(
        cause.id,
        cause.parent,
        page.title,
        round(probability, 4),
        tuple(why),
        quote([*strong, *signs, *(hit.line for hit in hits)])[:_MOST_EVIDENCE],
        fill(page.why, captured),
        (fill(page.check, captured),),
        tuple(fill(fix.text, captured) for fix in _fixes(page.fixes, seen, knowledge)),
        tuple(islice(similar, _MOST_SIMILAR)),
        cause.reproduced,
    )

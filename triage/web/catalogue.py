"""The knowledge base for reading: a cause's page, and search."""

import numpy as np

from triage.diagnosis import SimilarCase
from triage.errors import TriageError
from triage.index.index import Index
from triage.knowledge.placeholders import fill
from triage.knowledge.records import Cause, Knowledge
from triage.paste import fold
from triage.web.models import CausePage, CauseSummary

_MOST_RESULTS = 12
_CASES_SEARCHED = 20
# The k of reciprocal rank fusion (Cormack, Clarke and Büttcher, 2009); small, since only the first few are read.
_FUSION_OFFSET = 3


def summary(cause: Cause, lang: str) -> CauseSummary:
    title = cause.pages[lang].title
    return CauseSummary(id=cause.id, parent=cause.parent, family=cause.family, title=title, symptoms=[*cause.symptoms])


def cause_page(cause_id: str, knowledge: Knowledge, lang: str) -> CausePage:
    if cause_id not in knowledge.causes:
        raise TriageError("no-such-cause", cause=repr(cause_id[:60]))
    cause = knowledge.causes[cause_id]
    page = cause.pages[lang]
    return CausePage(
        **summary(cause, lang).model_dump(),
        lang=lang,
        mechanism=fill(page.why),
        checks=[fill(page.check)],
        fixes=[fill(fix.text) for fix in page.fixes],
        similar=[
            SimilarCase(case.title[lang], case.source, case.fix[lang])
            for case in knowledge.cases
            if cause_id in case.causes and case.title and case.fix
        ],
        references=[*cause.references],
        reproduced=cause.reproduced,
    )


def _with_every_word(query: str, knowledge: Knowledge) -> tuple[list[str], list[str]]:
    """Causes that hold the query's words in their id or titles, and those that hold them anywhere on the page."""
    words, named, mentioned = query.split(), [], {}
    for cause in knowledge.causes.values():
        pages = cause.pages.values()
        names = " ".join([cause.id, *(page.title for page in pages)]).lower()
        body = " ".join(text for page in pages for text in (page.why, page.check, *(f.text for f in page.fixes)))
        body = f"{names} {body.lower()}"
        if all(word in names for word in words):
            named.append(cause.id)
        if all(word in body for word in words):
            mentioned[cause.id] = body.count(query)
    return named, sorted(mentioned, key=lambda cause_id: -mentioned[cause_id])


def search(query: str, index: Index) -> list[Cause]:
    """The best first, by literal words, the lexical model and the nearest solved cases. Everything, for no words."""
    knowledge, query = index.knowledge, fold(query).strip()
    if not query:
        return list(knowledge.causes.values())
    named, mentioned = _with_every_word(query, knowledge)
    scores = index.lexical.votes(query, len(knowledge.labels))
    lexical = [knowledge.labels[place] for place in np.argsort(-scores)[:_MOST_RESULTS] if scores[place] > 0]
    nearest = index.nearest_cases(index.encoder.encode([query])[0], _CASES_SEARCHED)
    solved = [cause_id for place, cosine in nearest if cosine > 0 for cause_id in knowledge.cases[place].causes]
    fused: dict[str, float] = {}
    for ranking in (mentioned, lexical, solved):
        for place, cause_id in enumerate(dict.fromkeys(ranking)):
            fused[cause_id] = fused.get(cause_id, 0) + 1 / (_FUSION_OFFSET + place)
    order = sorted(fused, key=lambda cause_id: (cause_id != query, cause_id not in named, -fused[cause_id]))
    found = [knowledge.causes[cause_id] for cause_id in order if cause_id in knowledge.causes]
    return found[: max(_MOST_RESULTS, len(named))]

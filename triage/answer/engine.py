"""Paste and chat in, `Diagnosis` out."""

from collections.abc import Mapping, Sequence
from functools import cache
from urllib.parse import quote_plus

from triage.answer.advice import advise, quote
from triage.answer.changes import describe_changes
from triage.diagnosis import Diagnosis, FirstError, Option, Question, SeenCurve, SeenSymptom
from triage.errors import TriageError
from triage.index.default import default_index
from triage.index.index import Index
from triage.knowledge.records import UNKNOWN, Fact, Knowledge
from triage.messages import LANGUAGES, say
from triage.observe.chat import observe
from triage.observe.digest import describe, searchable
from triage.observe.observation import Observation
from triage.observe.turns import checked_turns
from triage.paste import Paste
from triage.rank.features import Featurer
from triage.rank.questions import Questioner
from triage.rank.ranker import Ranker
from triage.rank.ranking import Ranking, rank
from triage.team.blend import Teamwork

_SEARCH = "https://github.com/search?type=issues&q="
# Enough that each of the likely causes finds its own among them.
_CASES_SEARCHED = 120


def _question(fact: Fact, lang: str) -> Question:
    options = [Option(value, fact.values[value][lang]) for value in fact.options]
    options.append(Option(UNKNOWN, say("option.unknown", lang)))
    return Question(fact.id, fact.question[lang], tuple(options), fact.how[lang] if fact.how else None)


def _symptoms(seen: Observation, knowledge: Knowledge, lang: str) -> tuple[SeenSymptom, ...]:
    return tuple(
        SeenSymptom(
            name,
            describe(sign.shape, lang) if sign.shape else knowledge.symptoms[name].summary[lang],
            quote(sign.lines),
        )
        for name, sign in seen.symptoms.items()
    )


def _summary(ranking: Ranking, seen: Observation, paste: Paste, lang: str) -> str:
    if seen.good_shape:
        return say("verdict.healthy", lang, shape=describe(seen.good_shape, lang))
    if ranking.verdict == "unknown":
        read = "error" if seen.error else "symptom" if seen.symptoms else "nothing"
        return say(f"verdict.unknown.{read}", lang, lines=paste.line_count)
    return say(f"verdict.{ranking.verdict}", lang)


class Engine:
    """Holds no state of any chat, so one serves every thread."""

    def __init__(self, index: Index, ranker: Ranker) -> None:
        self.index, self.knowledge = index, index.knowledge
        self._ranker = ranker
        self._featurer = Featurer(index)
        self._questioner = Questioner(self.knowledge, self._featurer.facts, ranker)

    def observe(self, paste: Paste, turns: Sequence[Mapping[str, str]] = ()) -> list[Observation]:
        return observe(paste, checked_turns(turns, self.knowledge), self.index.matcher, self.knowledge)

    def rank(self, seen: Observation) -> Ranking:
        return rank(seen, self.index, self._featurer, self._ranker)

    def diagnose(
        self, paste: Paste, *, lang: str | None = None, top: int = 5, turns: Sequence[Mapping[str, str]] = ()
    ) -> Diagnosis:
        if lang not in (None, *LANGUAGES):
            raise TriageError("bad-lang", got=repr(lang)[:40])
        if not isinstance(top, int) or top < 1:
            raise TriageError("bad-top", got=repr(top)[:40])
        lang, knowledge = lang or paste.lang, self.knowledge
        *history, seen = self.observe(paste, turns)
        team = Teamwork(self, [*history, seen], paste.lang, self._ranker.sure)
        ranking = team.ranking
        changes = describe_changes(history[-1], seen, team.earlier, ranking, knowledge, lang) if history else ()
        nearest = [knowledge.cases[place] for place, _ in self.index.nearest_cases(ranking.vector, _CASES_SEARCHED)]
        fact = self._questioner.next_fact(seen, ranking.probabilities) if ranking.verdict == "unsure" else None
        error = seen.error
        diagnosis = Diagnosis(
            ranking.verdict,
            _summary(ranking, seen, paste, lang),
            lang,
            self.index.version,
            changes,
            _symptoms(seen, knowledge, lang),
            FirstError(error.line.number, error.line.text, error.line.source, error.rank) if error else None,
            quote(seen.fallout),
            {name: stated.value for name, stated in seen.facts.items()},
            tuple(
                SeenCurve(c.name, c.role, c.first, c.last_finite, c.first_nonfinite_line, c.points, c.source)
                for c in seen.curves
            ),
            tuple(
                advise(*cause, seen, ranking.contributions, nearest, knowledge, lang) for cause in ranking.causes[:top]
            ),
            _question(fact, lang) if fact else None,
            _SEARCH + quote_plus(searchable(error.message)) if error and ranking.verdict == "unknown" else None,
        )
        return team.finish(diagnosis, top)


@cache
def _engine_for(index: Index) -> Engine:
    return Engine(index, Ranker.load())


def default_engine() -> Engine:
    return _engine_for(default_index())


def diagnose_paste(
    paste: Paste, *, lang: str | None = None, top: int = 5, turns: Sequence[Mapping[str, str]] = ()
) -> Diagnosis:
    """What every front end calls."""
    return default_engine().diagnose(paste, lang=lang, top=top, turns=turns)

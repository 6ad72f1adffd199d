"""The engine's one door to a team's knowledge: it gives the mixed ranking, then adds what only the store can word."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from triage.diagnosis import Diagnosis, Evidence, RankedCause, SimilarCase
from triage.errors import TriageError
from triage.messages import say
from triage.observe.observation import Observation
from triage.rank.ranking import Ranking
from triage.team.cases import TeamCase
from triage.team.location import has_store
from triage.team.mixing import LEAST_SHARE, Match, after_turns, mix, with_team_pages

if TYPE_CHECKING:
    from triage.answer.engine import Engine


def _similar(case: TeamCase) -> SimilarCase:
    return SimilarCase(case.headline, case.source or None, case.fix, team=True)


class Teamwork:
    """The last two rankings of a chat, with the team's cases mixed in. With no store they are the built-in ones."""

    def __init__(self, engine: "Engine", states: Sequence[Observation], paste_lang: str, sure: float) -> None:
        self._knowledge = engine.knowledge
        self._problem: TriageError | None = None
        self._is_complete = True
        recent = states[-2:]
        rankings = [engine.rank(seen) for seen in recent]
        recalled: list[dict[str, Match]] = [{} for _ in recent]
        if not states[-1].good_shape and has_store():
            from triage.team.recall import recall

            try:
                recalled, self._is_complete = recall(engine.index, recent, paste_lang)
            except TriageError as error:
                self._problem = error
        found = [
            {} if seen.good_shape else with_team_pages(each, seen) for each, seen in zip(recalled, recent, strict=True)
        ]
        first = engine.rank(states[0]) if len(states) > 2 and any(found) else rankings[0]
        self._blends = [
            mix(ranking, after_turns(matches, seen, ranking, first, self._knowledge), self._knowledge, sure)
            for seen, ranking, matches in zip(recent, rankings, found, strict=True)
        ]

    @property
    def earlier(self) -> Ranking:
        return self._blends[0].ranking

    @property
    def ranking(self) -> Ranking:
        return self._blends[-1].ranking

    def _marked(self, card: RankedCause, lang: str) -> RankedCause:
        blend, place = self._blends[-1], self._knowledge.position[card.id]
        own = [each for each in blend.cases if self._knowledge.position.get(each) == place]
        if not own:
            return card
        case = blend.cases[max(own, key=blend.shares.__getitem__)]
        reasons = [reason for reason in card.why if reason != say("why.remains", lang)]
        return replace(
            card,
            why=(say("team.why", lang, title=case.headline), *reasons),
            similar=(_similar(case), *card.similar),
        )

    def _own_card(self, cause: str, diagnosis: Diagnosis) -> RankedCause:
        blend, lang, error = self._blends[-1], diagnosis.lang, diagnosis.error
        case = blend.cases[cause]
        signs = tuple(line for symptom in diagnosis.symptoms[:1] for line in symptom.evidence)
        return RankedCause(
            id=cause,
            parent=None,
            title=case.headline,
            probability=round(blend.shares[cause], 4),
            why=(say("team.why", lang, title=case.headline),),
            evidence=(Evidence(error.line, error.text, error.source),) if error else signs,
            mechanism=say("team.mechanism", lang),
            checks=(say("team.check.case", lang, id=case.id),),
            fixes=(case.fix,),
            similar=(_similar(case),),
        )

    def _changes(self, diagnosis: Diagnosis) -> tuple[str, ...]:
        """With the moves of the causes that have no page, and their titles for their ids."""
        earlier, latest, lang = self._blends[0], self._blends[-1], diagnosis.lang
        sentences = list(diagnosis.changes)
        for cause, case in {**earlier.cases, **latest.cases}.items():
            if cause in self._knowledge.causes:
                continue
            title, before, after = case.headline, earlier.shares.get(cause, 0), latest.shares.get(cause, 0)
            if (ruled_out := say("change.ruled-out", lang, cause=cause)) in sentences:
                sentences[sentences.index(ruled_out)] = say("change.ruled-out", lang, cause=title)
            elif abs(after - before) >= LEAST_SHARE:
                key = "team.change.up" if after > before else "change.others-rose"
                sentences = [each for each in sentences if each != say("change.nothing", lang)]
                sentences.append(say(key, lang, cause=title, before=before, after=after))
        return tuple(sentences)

    def finish(self, diagnosis: Diagnosis, top: int) -> Diagnosis:
        """`diagnosis` words `ranking`; this adds what only the store knows."""
        blend, lang = self._blends[-1], diagnosis.lang
        if self._problem or not self._is_complete:
            # Anyone who can ask sees this, so it leaves out the driver's reason, which names hosts and users.
            shown = self._problem.message(lang) if self._problem and self._problem.code != "store-down" else ""
            notice = say("team.notice.down" if self._problem else "team.notice.rebuilding", lang)
            diagnosis = replace(diagnosis, notices=(*diagnosis.notices, f"{notice} {shown}".strip()))
        if not any(each.shares for each in self._blends):
            return diagnosis
        cards = [self._marked(card, lang) for card in diagnosis.causes]
        cards += [self._own_card(cause, diagnosis) for cause in blend.shares if cause not in self._knowledge.causes]
        return replace(
            diagnosis,
            causes=tuple(sorted(cards, key=lambda card: -card.probability)[:top]),
            changes=self._changes(diagnosis),
            # The questions tell pages apart, and none of those is on offer.
            question=None if blend.stands_alone else diagnosis.question,
        )

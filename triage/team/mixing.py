"""A team's knowledge mixed into a ranking.

With probability w the paste is the same problem as the closest case, and has its cause; otherwise the built-in ranking
holds. Only each cause's closest case counts, so a thousand cases lift a cause no higher than one.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from triage.diagnosis import Verdict
from triage.knowledge.records import TEAM_PREFIX, Knowledge
from triage.observe.observation import Observation
from triage.rank.ranking import Ranking

if TYPE_CHECKING:  # most diagnoses have no store
    from triage.team.cases import TeamCase

# One to four. A fainter likeness changes nothing.
LEAST_LOG_ODDS = math.log(1 / 4)
# Even the same paste can have another cause this time.
_MOST_LOG_ODDS = math.log(19)
# What the roles of signatures mean. The ranker alone would underrate a team's page, which has no training text.
_SIGNATURE_LOG_ODDS = {"suggests": math.log(1 / 2), "names": math.log(9)}
# A smaller share is not worth a card, nor a smaller move a sentence.
LEAST_SHARE = 0.03
# How much of the first cause's lead a case may close without overruling it.
_RUNNER_UP = 0.8
_TINY = 1e-30


@dataclass(frozen=True)
class Match:
    case: "TeamCase | None"  # None for the signature of a team's page
    log_odds: float  # that it is the same problem
    firm: float  # the same, by the higher bar for overruling the built-in answer
    doubt: float = 0  # what the chat's answers took off that

    @property
    def belief(self) -> float:
        return min(self.log_odds, _MOST_LOG_ODDS) - self.doubt


@dataclass(frozen=True)
class Blend:
    ranking: Ranking  # a cause with no page has its share under "none of these", and is not among `causes`
    cases: Mapping[str, "TeamCase"] = field(default_factory=dict)  # by cause
    shares: Mapping[str, float] = field(default_factory=dict)  # what each match adds to its cause
    stands_alone: bool = False  # the built-in knowledge had no answer


def with_team_pages(matches: Mapping[str, Match], seen: Observation) -> dict[str, Match]:
    found = dict(matches)
    for signature in (hit.signature for hit in (*seen.hits, *seen.reply_hits)):
        if signature.owner.startswith(TEAM_PREFIX) and signature.role in _SIGNATURE_LOG_ODDS:
            known = found.get(signature.owner, Match(None, -math.inf, -math.inf))
            least = _SIGNATURE_LOG_ODDS[signature.role]
            found[signature.owner] = Match(known.case, max(known.log_odds, least), max(known.firm, least))
    return found


def after_turns(
    matches: Mapping[str, Match], seen: Observation, ranking: Ranking, first: Ranking, knowledge: Knowledge
) -> dict[str, Match]:
    """Without what was ruled out. Answers that lowered a cause since the `first` ranking lower its case by as much."""
    kept = {}
    for cause, match in matches.items():
        if cause in knowledge.causes:
            if knowledge.broad(cause) in seen.ruled_out:
                continue
            now, before = (float(each.probabilities[knowledge.position[cause]]) + _TINY for each in (ranking, first))
            match = replace(match, doubt=max(math.log(before / now), 0))
        if cause not in seen.ruled_out and match.belief > LEAST_LOG_ODDS:
            kept[cause] = match
    return kept


def _against(ranking: Ranking, cause: str, match: Match, knowledge: Knowledge) -> Match:
    """A case that disagrees with the built-in answer and is not firmly close stays behind it."""
    place = knowledge.position.get(cause)
    if not ranking.causes or place == knowledge.position[ranking.causes[0][0]]:
        return match
    lead = ranking.causes[0][1] - (0 if place is None else float(ranking.probabilities[place]))
    behind = math.log(max(_RUNNER_UP * lead, _TINY))
    if match.firm > 0:
        return replace(match, log_odds=match.firm)
    if ranking.verdict == "unsure":
        return replace(match, log_odds=min(match.log_odds, behind))
    # A sure answer is unsettled only by a case that nearly overrules it.
    return replace(match, log_odds=min(match.firm, behind) if match.firm > LEAST_LOG_ODDS else math.log(_TINY))


def mix(ranking: Ranking, matches: Mapping[str, Match], knowledge: Knowledge, sure: float) -> Blend:
    if not matches:
        return Blend(ranking)
    matches = {cause: _against(ranking, cause, match, knowledge) for cause, match in matches.items()}
    weight = 1 / (1 + math.exp(-max(match.belief for match in matches.values())))
    odds = {cause: math.exp(match.log_odds - match.doubt) for cause, match in matches.items()}
    shares = {cause: weight * each / sum(odds.values()) for cause, each in odds.items()}
    shares = {cause: share for cause, share in shares.items() if share >= LEAST_SHARE}
    if not shares:
        return Blend(ranking)
    probabilities = ranking.probabilities * (1 - sum(shares.values()))
    offered = {knowledge.position[cause]: cause for cause, _ in ranking.causes}
    for cause in sorted(shares, key=shares.__getitem__):
        place = knowledge.position.get(cause, -1)
        probabilities[place] += shares[cause]
        if place >= 0 and (knowledge.causes[cause].parent or place not in offered):
            offered[place] = cause
    causes = sorted(((cause, float(probabilities[at])) for at, cause in offered.items()), key=lambda each: -each[1])
    verdict: Verdict = "diagnosed" if max([*shares.values(), *(share for _, share in causes)]) >= sure else "unsure"
    mixed = replace(ranking, verdict=verdict, probabilities=probabilities, causes=tuple(causes))
    cases = {cause: case for cause in shares if (case := matches[cause].case)}
    return Blend(mixed, cases, shares, ranking.verdict == "unknown")

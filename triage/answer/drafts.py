"""From a thread to a draft: the problem, the reply that resolved it and a likely cause."""

import hashlib
import json
import re
from collections.abc import Sequence
from functools import cache

from triage.answer.engine import default_engine
from triage.knowledge.locations import shipped
from triage.paste import read_paste
from triage.team.cases import MOST_CHARS, TeamCase, masked, storable
from triage.team.threads import Thread, Turn

# A shorter message that says "solved" thanks someone; a longer one that also advises says how.
_LEAST_EXPLANATION = 25


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    patterns = json.loads((shipped("kb") / "resolution.json").read_bytes())
    return {name: re.compile(pattern, re.IGNORECASE | re.ASCII) for name, pattern in patterns.items()}


def _says(turn: Turn, cue: str) -> bool:
    return bool(_cues()[cue].search(turn.text))


def _is_question(turn: Turn) -> bool:
    return turn.text.endswith(("?", "？", "吗"))


def resolving_reply(turns: Sequence[Turn]) -> str:
    """The last advice that someone confirmed or that its author found to work; else the best that nobody refuted."""
    asker, replies = turns[0].author, [turn for turn in turns[1:] if turn.text]
    best, best_score = "", 0
    for at, turn in enumerate(replies):
        advises, reports_success = _says(turn, "advice"), _says(turn, "solved")
        is_aside = _says(turn, "thanks") or _says(turn, "unsolved") or _is_question(turn) or reports_success
        explains = advises and len(turn.text.encode()) >= _LEAST_EXPLANATION
        if (is_aside and not explains) or (asker and turn.author == asker and _says(turn, "unsolved")):
            continue
        later = [each for each in replies[at + 1 :] if not asker or each.author == asker] or replies[at + 1 :]
        score = 1 + advises + turn.is_maintainer - _is_question(turn)
        if reports_success and not _says(turn, "unsolved"):
            score += 3 if _says(turn, "thanks") else 6
        elif later and _says(later[0], "unsolved"):
            score -= 3
        elif later and (_says(later[0], "solved") or _says(later[0], "thanks")):
            score += 5 if _says(later[0], "solved") else 2
        if score > 0 and score >= best_score:
            best, best_score = turn.text, score
    return best


def propose(thread: Thread) -> TeamCase | None:
    """None for a thread that nothing resolved. The id comes from the thread, so a second import meets the first."""
    problem, fix = thread.turns[0].text, masked(resolving_reply(thread.turns))[: MOST_CHARS["fix"]]
    if not fix or not problem:
        return None
    diagnosis = default_engine().diagnose(read_paste(problem), top=1, turns=[{"text": fix}])
    identity = hashlib.sha256((thread.source or " ".join(problem.split())).encode(errors="replace")).hexdigest()[:16]
    title = masked(thread.title)[: MOST_CHARS["title"]]
    cause = diagnosis.causes[0].id if diagnosis.causes else ""
    return storable(TeamCase(problem, cause, fix, title, thread.source, draft=True, id=identity))

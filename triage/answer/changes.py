"""What the last turn moved, and why."""

from triage.answer.advice import fact_in_words
from triage.knowledge.records import Knowledge
from triage.messages import say
from triage.observe.observation import Observation
from triage.rank.ranking import Ranking

# A smaller move is not worth a sentence.
_LEAST_MOVE = 0.03
_MOST_MOVES = 3


def describe_changes(
    before: Observation, after: Observation, earlier: Ranking, now: Ranking, knowledge: Knowledge, lang: str
) -> tuple[str, ...]:
    def title(cause_id: str) -> str:
        return knowledge.causes[cause_id].pages[lang].title if cause_id in knowledge.causes else cause_id

    learned = {
        name: stated.value
        for name, stated in after.facts.items()
        if name not in before.facts or before.facts[name].value != stated.value
    }
    sentences = [say("change.ruled-out", lang, cause=title(each)) for each in after.ruled_out - before.ruled_out]
    sentences += [say("change.fact", lang, fact=fact_in_words(*each, knowledge, lang)) for each in learned.items()]
    moves = (now.probabilities - earlier.probabilities)[:-1]
    for place in abs(moves).argsort()[::-1][:_MOST_MOVES]:
        cause = knowledge.causes[knowledge.labels[place]]
        if abs(moves[place]) < _LEAST_MOVE or cause.id in after.ruled_out:
            continue
        rose = moves[place] > 0
        bearings = ("proves", "for") if rose else ("against", "rules-out")
        if any(cause.facts.get(name, {}).get(value) in bearings for name, value in learned.items()):
            reason = "fits" if rose else "conflicts"
        else:
            reason = "others-fell" if rose else "others-rose"
            reason = "wording" if rose and after.replies != before.replies else reason
        was, is_now = earlier.probabilities[place], now.probabilities[place]
        sentences.append(say(f"change.{reason}", lang, cause=title(cause.id), before=was, after=is_now))
    return tuple(sentences) or (say("change.nothing", lang),)

"""The figures of `triage kb eval`. `docs/accuracy.md` says what each means."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import mean

from triage.answer.engine import Engine
from triage.diagnosis import Diagnosis
from triage.knowledge.records import UNKNOWN, Case
from triage.paste import Paste, read_paste

# The symptoms that the product exists for get figures of their own.
_FOCUS = ("nan-loss", "nan-gradient", "accuracy-zero")
_QUESTIONS = 3
_NEIGHBOURS = 3


def _offered(diagnosis: Diagnosis) -> list[str]:
    return [cause.parent or cause.id for cause in diagnosis.causes]


def _after_questions(engine: Engine, paste: Paste, case: Case, diagnosis: Diagnosis) -> Diagnosis:
    """A user who answers from what the asker could have told beforehand, and otherwise is not sure."""
    turns: list[dict[str, str]] = []
    while diagnosis.question and len(turns) < _QUESTIONS:
        turns.append({"asked": diagnosis.question.fact, "value": case.facts.get(diagnosis.question.fact, UNKNOWN)})
        diagnosis = engine.diagnose(paste, turns=turns)
    return diagnosis


def _retrieval(engine: Engine, paste: Paste, case: Case, right: set[str]) -> Iterator[tuple[str, bool]]:
    knowledge = engine.knowledge
    vector = engine.index.encoder.encode([engine.observe(paste)[0].digest])[0]
    nearest = [knowledge.cases[place] for place, _ in engine.index.nearest_cases(vector, len(knowledge.cases))]
    foreign = [other for other in nearest if other.lang != (case.lang or paste.lang)]
    for name, others in (("nearest3", nearest), ("nearest3_other_language", foreign)):
        yield name, any(knowledge.broad(cause) in right for other in others[:_NEIGHBOURS] for cause in other.causes)


def _outcomes(engine: Engine, case: Case) -> Iterator[tuple[str, bool]]:
    paste = read_paste(case.text)
    diagnosis = engine.diagnose(paste)
    right = {engine.knowledge.broad(cause) for cause in case.causes}

    def first_is_right(answer: Diagnosis) -> bool:
        return not right.isdisjoint(_offered(answer)[:1])

    if not right:
        yield "abstained", not diagnosis.causes
        yield "not_misled", diagnosis.verdict != "diagnosed"
        return
    asked = first_is_right(_after_questions(engine, paste, case, diagnosis))
    for part in ("", *(f"_{name}" for name in (case.lang, case.symptom) if name in ("zh", "en", *_FOCUS))):
        yield f"top1{part}", first_is_right(diagnosis)
        yield f"top3{part}", not right.isdisjoint(_offered(diagnosis)[:3])
        yield f"asked{part}", asked
    yield "sure", diagnosis.verdict == "diagnosed"
    if diagnosis.verdict == "diagnosed":
        yield "right_when_sure", first_is_right(diagnosis)
    if case.followup:
        yield "chat_before", first_is_right(diagnosis)
        yield "chat_after", first_is_right(engine.diagnose(paste, turns=[{"text": case.followup}]))
    yield from _retrieval(engine, paste, case, right)


def measure(engine: Engine, cases: Iterable[Case]) -> dict[str, tuple[float, int]]:
    """Each figure's share, and how many cases it is a share of."""
    outcomes = defaultdict(list)
    for case in cases:
        for name, holds in _outcomes(engine, case):
            outcomes[name].append(holds)
    return {name: (mean(map(float, each)), len(each)) for name, each in sorted(outcomes.items())}

import numpy as np
import pytest

from triage.paste import read_paste
from triage.rank.grounds import grounded
from triage.rank.ranker import keeping_in_view


@pytest.mark.parametrize(
    ("paste", "turns", "cause", "expected"),
    [
        ("ModuleNotFoundError: No module named 'timm'", [], "missing-package", True),
        ("My face recognition loss is NaN", [], "margin-softmax-instability", False),
        ("The loss is NaN", [{"asked": "higher-precision", "value": "cures"}], "fp16-overflow", True),
        ("The loss is NaN", [{"asked": "lower-lr", "value": "no-help"}], "singular-gradient", False),
    ],
)
def test_a_message_or_a_cure_is_grounds_and_a_circumstance_or_a_failure_is_not(engine, paste, turns, cause, expected):
    seen = engine.observe(read_paste(paste), turns)[-1]
    assert grounded(seen, engine.knowledge)[engine.knowledge.position[cause]] == expected


def test_a_cause_with_evidence_stays_in_view_unless_a_fact_or_the_user_says_otherwise():
    features = {
        "signatures.suggests": np.array([0, 1, 0, 1, 1]),
        "answers.for": np.array([0, 0, 3, 3, 0]),
        "symptoms.sometimes": np.ones(5),
        "facts.against": np.array([0, 0, 0, 1, 0]),
    }
    shares = keeping_in_view(np.array([0.993, 0.001, 0.005, 0.001, 0]), features)
    _, suggested, fitting, doubted, ruled_out = shares
    assert suggested > fitting > 0.03
    assert 0.001 > doubted > ruled_out == 0
    assert shares.sum() == pytest.approx(1)

import numpy as np
import pytest

from triage import diagnose
from triage.rank.questions import MOST_QUESTIONS, information_gain


def test_a_question_that_splits_two_equal_causes_gains_one_bit():
    even = np.array([0.5, 0.5])
    assert information_gain(even, np.eye(2)) == pytest.approx(1)
    assert information_gain(even, np.full((2, 2), 0.5)) == pytest.approx(0)


def test_no_question_repeats_or_asks_what_the_paste_shows_and_they_end():
    paste, turns = "My loss is NaN on one GPU in fp32", []
    while question := (diagnosis := diagnose(paste, turns=turns)).question:
        assert question.fact not in [*diagnosis.facts, *(turn["asked"] for turn in turns)]
        assert question.options[-1].value == "unknown"
        turns.append({"asked": question.fact, "value": "unknown"})
    assert len(turns) == MOST_QUESTIONS


def test_a_clean_check_takes_its_cause_out_of_the_first_three():
    paste = "The loss is NaN from the very first step on my own CSV data"

    def first_three(*turns):
        return [cause.id for cause in diagnose(paste, top=3, turns=turns).causes]

    assert "nan-in-input-data" in first_three()
    assert "nan-in-input-data" not in first_three({"asked": "inputs-finite", "value": "yes"})

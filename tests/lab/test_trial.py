"""The lab's own judgement, tried on programs that need no framework."""

import sys

import pytest

from lab.failures import Run, no_progress, nonfinite_loss, raises
from lab.program import Program
from lab.trial import try_program

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="the lab forks"),
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]


def train(fixed):
    print("loss: 2.0\nloss:", 0.5 if fixed else "nan")


def oracle(output, turns):
    """Names the cause only once it has been told the precision."""
    if "nan" not in output:
        return {"verdict": "healthy", "causes": [], "question": None}
    if {"asked": "precision", "value": "fp16"} in turns:
        return {"verdict": "diagnosed", "causes": [{"id": "overflow", "parent": None}], "question": None}
    return {"verdict": "unsure", "causes": [], "question": {"fact": "precision"}}


def trial(main=train, facts=None, diagnose=oracle):
    return try_program(Program("overflow", main, nonfinite_loss, facts or {"precision": "fp16"}), diagnose)


def test_a_true_answer_brings_the_cause_into_the_top_three():
    result = trial()
    assert (result.problems, result.rank_alone, result.rank) == ((), None, 1)


def test_a_program_that_never_breaks_does_not_pass():
    assert "the broken run does not fail as declared" in trial(lambda _: train(True)).problems


def test_a_fix_that_does_not_work_does_not_pass_whatever_triage_says():
    assert "the fixed run does not work" in trial(lambda _: train(False)).problems


def test_a_missed_cause_does_not_pass():
    assert trial(facts={"precision": "fp32"}).problems == ("triage answers unsure",)


def test_a_false_alarm_on_the_fixed_run_does_not_pass():
    assert trial(diagnose=lambda _, turns: oracle("nan", turns)).problems == ("triage calls the fixed run unsure",)


def test_another_error_is_not_the_declared_failure():
    assert raises("out of bounds")(Run(1, "IndexError: Target 10 is out of bounds."))
    assert not raises("out of bounds")(Run(1, "NameError: name 'x' is not defined"))


def test_the_training_loss_is_read_apart_from_its_namesakes():
    run = Run(0, "{'loss': '2.5', 'val_loss': '9'}\nloss: 2.4e+00 - val_loss: 0.1")
    assert run.series("loss") == [2.5, 2.4]
    assert no_progress(run)

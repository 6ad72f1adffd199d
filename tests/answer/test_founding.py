"""The three reports that the product exists for, with and without their own cases in the knowledge base."""

import json
from pathlib import Path

import pytest

from triage.answer.engine import Engine
from triage.index.build import build_index
from triage.knowledge.load import load
from triage.knowledge.locations import shipped
from triage.paste import read_paste
from triage.rank.ranker import Ranker

ONE_BAD_STEP = {"margin-softmax-instability", "singular-gradient", "log-of-zero", "nan-in-input-data"}


@pytest.fixture(scope="module", params=["with their cases", "without"])
def diagnose(request, engine):
    if request.param == "without":
        lines = (shipped("kb") / "cases/founding.jsonl").read_text("utf-8").splitlines()
        knowledge = load([shipped("kb")]).without({json.loads(line)["source"] for line in lines})
        engine = Engine(build_index(knowledge, engine.index.encoder, "test"), Ranker.load())
    return lambda name: engine.diagnose(read_paste((Path(__file__).parent / "founding" / name).read_bytes()))


def test_a_sudden_nan_after_a_steady_run_is_one_bad_step(diagnose):
    diagnosis = diagnose("nan-after-24-epochs.txt")
    assert diagnosis.causes[0].id in ONE_BAD_STEP
    assert "lr-too-high" not in [cause.id for cause in diagnosis.causes[:3]]
    assert (diagnosis.verdict, diagnosis.facts["lower-lr"]) == ("unsure", "no-help")
    assert diagnosis.curves[0].first_nonfinite_line == 18
    assert [each.line for each in diagnosis.fallout] == [61]


def test_an_inf_global_norm_offers_both_causes_and_asks(diagnose):
    diagnosis = diagnose("inf-global-norm.txt")
    assert {"division-by-zero", "framework-version-regression"} <= {cause.id for cause in diagnosis.causes[:3]}
    assert diagnosis.question


def test_zero_accuracy_from_code_that_works_for_others_suspects_the_build(diagnose):
    diagnosis = diagnose("zero-accuracy.txt")
    assert "broken-framework-build" in [cause.id for cause in diagnosis.causes[:3]]
    assert diagnosis.symptoms[0].id == "accuracy-zero"

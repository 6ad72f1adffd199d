import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from triage import diagnose
from triage.paste import read_paste
from triage.team import library
from triage.team.cases import TeamCase, new_id
from triage.team.closeness import load_scales
from triage.team.mixing import Match, mix

CLOUDS = "In satellite image segmentation the loss turns NaN whenever it reads a winter image covered by clouds."
CLOUDS_AGAIN = "Satellite segmentation: the loss becomes NaN when a winter image is covered by clouds."
STEPS = "".join(f"[orca] pretrain-7b step {step} loss: {3 - step / 30:.4f}\n" for step in range(60))


def ids(diagnosis):
    return [cause.id for cause in diagnosis.causes]


def test_with_no_store_nothing_of_sqlalchemy_is_imported_and_no_file_is_made(data_folder):
    code = "import sys, triage, triage.web; triage.diagnose('loss is nan'); assert 'sqlalchemy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)
    assert library.page(limit=1) == ([], 0)
    assert not data_folder.exists()


def test_a_problem_that_no_page_covers_becomes_the_teams_cause_in_the_other_language(lease, lease_again):
    assert diagnose(lease_again).verdict != "diagnosed"
    library.save(lease)
    found = diagnose(lease_again)
    first = found.causes[0]
    assert (found.verdict, found.question, found.search_url) == ("diagnosed", None, None)
    assert (first.id, first.title, first.fixes, first.similar[0].team) == (lease.cause, lease.title, (lease.fix,), True)
    assert "团队" in first.why[0]
    assert first.evidence[0].line == 2


def test_a_problem_that_prints_nothing_is_found_from_the_other_language():
    told = "The wind turbine's vibration model raises false alarms on cold mornings when ice forms on the blades."
    library.save(TeamCase(told, "team.ice", "Add the temperature as a feature.", "Ice on the blades"))
    assert "team.ice" in ids(diagnose("寒冷的早晨叶片结冰时，风力发电机的振动模型会误报警。"))
    assert "team.ice" not in ids(diagnose("晚上提交的任务到第二天早上还在排队。"))


def test_a_case_lifts_a_built_in_cause_and_the_shares_stay_a_distribution():
    assert ids(diagnose(CLOUDS_AGAIN))[:1] != ["class-imbalance"]
    library.save(TeamCase(CLOUDS, "class-imbalance", "Dropped the cloudy tiles."))
    found = diagnose(CLOUDS_AGAIN, top=500)
    shares = [cause.probability for cause in found.causes]
    assert (ids(found)[0], found.causes[0].similar[0].fix) == ("class-imbalance", "Dropped the cloudy tiles.")
    assert shares == sorted(shares, reverse=True)
    assert 0.9 < sum(shares) < 1.002
    assert len(diagnose(CLOUDS_AGAIN, top=2).causes) == 2


def test_a_case_that_is_only_alike_stays_behind_the_built_in_answer(engine):
    ranking = engine.rank(engine.observe(read_paste("The loss is NaN."))[0])
    for cause in ("team.other", ranking.causes[1][0]):
        alike, close = (mix(ranking, {cause: Match(None, 5, firm)}, engine.knowledge, 0.8) for firm in (-5, 5))
        first, share = alike.ranking.causes[0]
        assert first == ranking.causes[0][0]
        assert alike.shares.get(cause, 0) < share
        assert (close.ranking.verdict, close.shares[cause]) == ("diagnosed", pytest.approx(0.95))


def test_the_same_paste_passes_every_bar_in_the_largest_store():
    assert all(scale.log_odds(1, 10**6) > 0 for scales in load_scales().values() for scale in scales.values())


def test_two_causes_for_one_paste_share_it_however_many_cases_one_has(lease):
    library.save(lease)
    library.open_store().add([replace(lease, cause="team.other", id=new_id()) for _ in range(50)])
    found = diagnose(lease.text)
    assert (found.verdict, set(ids(found)[:2])) == ("unsure", {"team.lease", "team.other"})
    assert found.causes[0].probability == pytest.approx(found.causes[1].probability)


@pytest.mark.parametrize("paste", ["The loss is NaN after 300 steps with fp16.", "KeyError: 'state_dict'", "你好"])
def test_an_unrelated_paste_is_answered_as_before(paste, lease):
    before = diagnose(paste)
    library.save(lease)
    library.save(TeamCase(CLOUDS, "team.clouds", "Dropped the cloudy tiles.", "Clouds"))
    assert diagnose(paste) == before


def test_another_error_in_the_same_log_is_not_the_same_problem(lease):
    library.save(replace(lease, text=STEPS + lease.text))
    assert "team.lease" not in ids(diagnose(f"{STEPS}Training died overnight.\nValueError: unknown optimiser lion"))


def test_a_healthy_log_stays_healthy():
    library.save(TeamCase(STEPS, "team.slow", "Wait.", "Slow"))
    found = diagnose(STEPS)
    assert (found.verdict, found.causes) == ("healthy", ())


@pytest.mark.parametrize("cause", ["team.clouds", "class-imbalance"])
def test_ruling_a_teams_answer_out_gives_the_built_in_one_back(cause):
    turns = [{"rule_out": cause}]
    before = diagnose(CLOUDS, turns=turns)
    library.save(TeamCase(CLOUDS, cause, "Dropped the cloudy tiles.", "Clouds"))
    title, after = diagnose(CLOUDS).causes[0].title, diagnose(CLOUDS, turns=turns)
    assert (after.verdict, after.causes, after.question) == (before.verdict, before.causes, before.question)
    assert after.changes[0] == f"Ruled out: {title}."


def test_an_error_pasted_in_a_later_turn_finds_the_case(lease, lease_again):
    library.save(lease)
    found = diagnose("my job crashed", turns=[{"text": lease_again}])
    assert ids(found)[0] == "team.lease"
    assert any(change.startswith(f"{lease.title}: up from 0%") for change in found.changes)


def test_an_answer_against_a_cause_weakens_its_case():
    library.save(TeamCase(CLOUDS, "fp16-overflow", "Switched to bf16."))

    def share(*turns):
        causes = diagnose(CLOUDS_AGAIN, top=500, turns=turns).causes
        return sum(cause.probability for cause in causes if cause.id == "fp16-overflow")

    assert share({"asked": "precision", "value": "fp32"}) < share() - 0.05

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from triage import TriageError, diagnose

OUT_OF_RANGE = (
    'Traceback (most recent call last):\n  File "a.py", line 1, in f\nIndexError: Target 17 is out of bounds.'
)
GOOD_RUN = "".join(f"epoch {n} loss: {2 / n:.4f} acc: {1 - 0.8 / n:.4f}\n" for n in range(1, 30))


def probability(diagnosis, cause_id):
    return next(cause.probability for cause in diagnosis.causes if cause.id == cause_id)


def test_a_telltale_error_is_diagnosed_with_its_line_and_its_own_numbers():
    diagnosis = diagnose(OUT_OF_RANGE)
    first = diagnosis.causes[0]
    assert (diagnosis.verdict, first.id, first.evidence[0].line) == ("diagnosed", "label-out-of-range", 3)
    assert any("ignore_index=17" in fix for fix in first.fixes)
    assert any("Line 3" in reason for reason in first.why)
    assert first.similar[0].source.startswith("https://")
    assert diagnosis.question is None


def test_a_vague_paste_is_unsure_and_asks():
    diagnosis = diagnose("loss变成nan了")
    assert (diagnosis.verdict, diagnosis.lang, len(diagnosis.causes)) == ("unsure", "zh", 5)
    assert diagnosis.question


def test_another_subject_is_unknown_with_a_masked_search_link():
    diagnosis = diagnose(
        'Traceback (most recent call last):\n  File "shop/views.py", line 4, in checkout\n'
        "django.db.utils.IntegrityError: UNIQUE constraint failed: customer.email jo@example.org"
    )
    assert (diagnosis.verdict, diagnosis.causes) == ("unknown", ())
    assert "constraint" in diagnosis.search_url
    assert "example.org" not in diagnosis.search_url


def test_a_good_curve_is_healthy_unless_there_is_a_crash_or_a_complaint():
    assert diagnose(GOOD_RUN).verdict == "healthy"
    assert diagnose(GOOD_RUN + OUT_OF_RANGE).verdict != "healthy"
    assert diagnose("Why is my model so bad on the test images?\n" + GOOD_RUN).verdict != "healthy"
    assert diagnose(GOOD_RUN, turns=[{"text": "但是推理结果全是乱码"}]).verdict != "healthy"


@pytest.mark.parametrize(
    "ending",
    ["KeyboardInterrupt", "slurmstepd: error: *** JOB 7 ON node3 CANCELLED AT 2025-01-01 DUE TO TIME LIMIT ***"],
)
def test_a_good_run_that_was_ended_is_stopped_from_outside(ending):
    assert diagnose(GOOD_RUN + ending).causes[0].id == "stopped-from-outside"


def test_what_was_tried_lowers_its_cause_and_is_not_advised_again():
    before, after = (
        diagnose("my loss is nan", top=200),
        diagnose("my loss is nan", top=200, turns=[{"text": "lr降到1e-6还是nan"}]),
    )
    was, now = (next(cause for cause in each.causes if cause.id == "lr-too-high") for each in (before, after))
    assert now.probability < was.probability / 2
    assert len(now.fixes) < len(was.fixes)
    assert any("Already tried" in reason for reason in now.why)


def test_a_reply_moves_the_ranking_and_says_why():
    diagnosis = diagnose("my loss is nan", turns=[{"text": "换成bf16就好了"}])
    assert diagnosis.causes[0].id == "fp16-overflow"
    assert any("up from" in change for change in diagnosis.changes)


def test_a_ruled_out_cause_is_gone():
    first = diagnose("my loss is nan").causes[0].id
    assert first not in [cause.id for cause in diagnose("my loss is nan", top=200, turns=[{"rule_out": first}]).causes]


def test_more_output_is_quoted_with_its_source():
    first = diagnose("training crashes", turns=[{"text": OUT_OF_RANGE}]).causes[0]
    assert (first.id, first.evidence[0].line, first.evidence[0].source) == ("label-out-of-range", 3, "turn 1")


def test_the_fix_for_the_pastes_framework_comes_first():
    text = "Keras: Received a label value of 5 which is outside the valid range of [0, 5)."
    assert "Dense(" in diagnose(text).causes[0].fixes[0]


def test_a_child_page_stands_in_for_its_parent():
    first = diagnose("ModuleNotFoundError: No module named 'torch._six'").causes[0]
    assert (first.id, first.parent) == ("torch-six-removed", "api-removed")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"paste": " \n"}, "empty"),
        ({"paste": None}, "bad-paste"),
        ({"lang": "fr"}, "bad-lang"),
        ({"top": 0}, "bad-top"),
        ({"turns": "yes"}, "bad-turns"),
        ({"turns": [{"value": "fp16"}]}, "bad-turn"),
        ({"turns": [{"asked": "colour", "value": "red"}]}, "unknown-fact"),
        ({"turns": [{"asked": "precision", "value": "fp7"}]}, "unknown-value"),
        ({"turns": [{"rule_out": "gremlins"}]}, "unknown-cause"),
    ],
)
def test_bad_arguments_are_named(arguments, code):
    with pytest.raises(TriageError) as raised:
        diagnose(**{"paste": "loss is nan", **arguments})
    assert raised.value.code == code
    assert raised.value.message("en") != raised.value.message("zh")


pieces = st.one_of(
    st.text(max_size=30), st.sampled_from([OUT_OF_RANGE, "loss: nan", "loss: 1e999", "acc=0", "显存不够"])
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.one_of(st.binary(), st.lists(pieces, max_size=8).map("\n".join)), st.lists(pieces, max_size=2))
def test_anything_gives_strict_json_or_a_clear_refusal(paste, replies):
    try:
        diagnosis = diagnose(paste, turns=[{"text": reply} for reply in replies])
    except TriageError as error:
        assert "\n" not in str(error)
        return
    json.dumps(diagnosis.to_dict(), allow_nan=False, ensure_ascii=False).encode()
    probabilities = [cause.probability for cause in diagnosis.causes]
    assert probabilities == sorted(probabilities, reverse=True)
    assert sum(probabilities) <= 1.001
    assert bool(probabilities) == (diagnosis.verdict in ("diagnosed", "unsure"))

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from triage import TriageError, diagnose
from triage.team import library
from triage.team.cases import MOST_CHARS, masked

SECRET = "hf_" + "a1B2" * 8


def test_no_secret_reaches_the_disk_and_a_deleted_case_leaves_no_trace(lease, data_folder):
    library.save(replace(lease, text=f"{lease.text}\n/home/ana/x {SECRET}", fix=f"use {SECRET}", title=SECRET))
    stored = (data_folder / "cases.sqlite3").read_bytes()
    assert b"atlasfs" in stored
    assert SECRET.encode() not in stored
    assert b"/home/ana" not in stored
    library.delete(lease.id)
    assert b"atlasfs" not in (data_folder / "cases.sqlite3").read_bytes()


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"text": " \n"}, "case-without-text"),
        ({"fix": ""}, "case-without-fix"),
        ({"cause": ""}, "case-without-cause"),
        ({"title": ""}, "case-without-title"),
        ({"cause": "no-such-page"}, "case-bad-cause"),
        ({"cause": "team.../x"}, "case-bad-cause"),
        ({"source": "javascript:alert(1)"}, "case-bad-source"),
        ({"fix": "x " * 6000}, "case-too-long"),
    ],
)
def test_an_unfit_case_is_refused_and_makes_no_store(lease, data_folder, changes, code):
    with pytest.raises(TriageError) as refusal:
        library.save(replace(lease, **changes))
    assert refusal.value.code == code
    assert not data_folder.exists()


def test_a_second_case_of_a_teams_cause_needs_no_title(lease):
    library.save(lease)
    assert library.save(replace(lease, id="second", title="")).title == lease.title


def test_a_long_log_is_cut_to_what_matters_and_still_found(lease):
    log = "".join(f"step {step} loss: {2 + 1 / (step + 1):.4f}\n" for step in range(5000)) + lease.text
    assert len(library.save(replace(lease, text=log)).text) < MOST_CHARS["text"] < len(log)
    assert diagnose(log).causes[0].id == "team.lease"


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(["password=", "x1", " ", "\n", "\r", "a@b.org", "/home/", SECRET, "\0", "'", "显存"])))
def test_masking_again_changes_nothing_so_an_import_is_exact(parts):
    once = masked("".join(parts))
    assert masked(once) == once

"""Each folder here holds what a release stored. Add one when a format changes, and never edit an old one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from triage import diagnose
from triage.team import exchange, library

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/cases.sql"))
PASTE = "atlasfs.errors.LeaseExpired: lease 9 on volume ocr expired after 7200s, renew with atlasctl"


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path, monkeypatch):
    monkeypatch.setenv("TRIAGE_DATA_DIR", str(tmp_path))
    yield request.param
    library.close_stores()


def assert_whole(release):
    stored = [json.loads(line) for line in (release / "cases.jsonl").read_bytes().splitlines()]
    exported = {case["id"]: case for case in map(json.loads, exchange.export_lines())}
    assert len(exported) == len(stored) > 0
    assert all(case.items() <= exported[case["id"]].items() for case in stored)
    assert diagnose(PASTE).causes[0].id == "team.lease"


def test_its_database_opens_whole(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "cases.sqlite3")) as database:
        database.executescript((release / "cases.sql").read_text("utf-8"))
    assert_whole(release)


def test_its_export_imports_whole(release):
    exchange.import_lines((release / "cases.jsonl").read_bytes().splitlines())
    assert_whole(release)


def test_its_team_pages_and_cases_load(release, monkeypatch):
    monkeypatch.setenv("TRIAGE_KB", str(release / "kb"))
    first = diagnose("quotad.Denied: project atlas has 0 of 64 GPU hours left").causes[0]
    assert (first.id, first.similar[0].fix) == ("team.quota", "The quota was raised.")
    assert "atlas" in first.fixes[0]

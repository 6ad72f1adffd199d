import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from http.client import HTTPException
from urllib.request import Request, urlopen

import numpy as np
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from triage import TriageError, diagnose
from triage.index.encoder import unit
from triage.team import exchange, library, reading, search
from triage.team.cases import TeamCase
from triage.team.location import location
from triage.team.store import Store
from triage.team.tables import metadata

pytestmark = pytest.mark.usefixtures("either_database")


def offered(paste):
    return [cause.id for cause in diagnose(paste).causes]


def sql(statement):
    with library.open_store().database.transaction(write=True) as connection:
        result = connection.execute(text(statement))
        return result.scalar() if result.returns_rows else None


def test_a_case_is_found_after_saving_follows_its_edits_and_goes_with_deleting(lease, lease_again):
    library.save(lease)
    assert offered(lease_again)[0] == "team.lease"
    library.edit(lease.id, {"cause": "team.atlas", "fix": "Ask for a longer lease."})
    first = diagnose(lease_again).causes[0]
    assert (first.id, first.fixes) == ("team.atlas", ("Ask for a longer lease.",))
    library.delete(lease.id)
    assert "team.atlas" not in offered(lease_again)
    assert sql("SELECT count(*) FROM triage_vectors") == sql("SELECT count(*) FROM triage_readings") == 0
    assert sql("SELECT accepted FROM triage_state") == 0


def test_a_draft_is_unused_until_it_is_accepted(lease, lease_again):
    library.save(replace(lease, draft=True))
    assert "team.lease" not in offered(lease_again)
    library.edit(lease.id, {"draft": False})
    assert offered(lease_again)[0] == "team.lease"


def test_listing_filters_and_takes_wildcards_literally(lease):
    other = library.save(TeamCase("显存占用 100% 然后崩了", "fp16-overflow", "改用 bf16"))
    library.save(lease)
    assert library.page(limit=1) == ([lease], 2)
    assert library.page(limit=5, offset=1) == ([other], 2)
    assert library.page(limit=5, words="%")[0] == library.page(limit=5, words="显存 BF16")[0] == [other]
    assert library.page(limit=5, cause="team.lease")[0] == [lease]
    assert library.page(limit=5, words="x\0' OR 1=1 --")[1] == 0


def test_export_and_import_lose_nothing_and_a_second_import_adds_nothing(lease):
    library.save(lease)
    awkward = '  indented\n\n\t"引号" \\ 😀 password=hunter2 /home/ana/x'
    library.save(TeamCase(awkward, "fp16-overflow", "```\nbf16\n```", source="https://example.org/1", draft=True))
    exported = [line.encode() for line in exchange.export_lines()]
    for case in list(library.everything()):
        library.delete(case.id)
    assert exchange.import_lines(exported) == (2, 0)
    assert exchange.import_lines(exported) == (0, 2)
    assert [line.encode() for line in exchange.export_lines()] == exported


def test_one_bad_line_imports_nothing():
    good = json.dumps({"id": "a", "text": "loss is nan", "cause": "fp16-overflow", "fix": "bf16"}).encode()
    with pytest.raises(TriageError, match="Line 2"):
        exchange.import_lines([good, b"{"])
    assert library.page(limit=1)[1] == 0


@pytest.mark.filterwarnings("ignore:Did not recognize type 'halfvec'")
def test_the_migrations_build_the_schema_that_the_code_uses():
    with library.open_store().database.transaction() as connection:
        options = {"version_table": "triage_schema", "compare_type": False}
        assert compare_metadata(MigrationContext.configure(connection, opts=options), metadata) == []


@pytest.mark.parametrize("restarted", [False, True])
def test_a_newer_schema_is_refused_and_diagnosis_says_so(lease, restarted):
    library.save(lease)
    sql("UPDATE triage_schema SET version_num = '9999'")
    if restarted:
        library.close_stores()
    with pytest.raises(TriageError, match="newer triage"):
        library.delete(lease.id)
    assert "newer triage" in diagnose(lease.text).notices[0]


def test_vectors_are_rebuilt_a_batch_at_a_time_when_the_encoder_changes(lease, lease_again, monkeypatch):
    for number in range(3):
        library.save(TeamCase(f"the dashboard is empty for run {number}", "team.dashboard", "Log in.", "No curves"))
    library.save(lease)
    monkeypatch.setattr(search, "BATCH", 3)
    for version in (b"next", b"after next"):
        library.close_stores()
        monkeypatch.setattr(reading, "_VERSION", version)
        assert "indexed again" in diagnose(lease_again, lang="en").notices[0]
        rebuilt = diagnose(lease_again)
        assert (rebuilt.causes[0].id, rebuilt.notices) == ("team.lease", ())
    assert sql("SELECT count(DISTINCT space) FROM triage_vectors") == 2


def test_a_replica_with_another_encoder_shares_the_cases(engine, lease, lease_again):
    library.save(TeamCase("the dashboard is empty", "team.dashboard", "Log in.", "No curves"))
    reader = reading.Reader(engine.index)
    reader.space = "newer"
    other = Store(location(), reader)
    other.add([lease])
    other.database.close()
    assert offered(lease_again)[0] == "team.lease"


class Numbered:
    """Reads a case whose text is a number as that row of `vectors`."""

    space = "numbered"

    def __init__(self, vectors):
        self.vectors = unit(vectors.astype(np.float32))

    def read(self, number):
        return reading.Reading({reading.WHOLE: self.vectors[int(number)]}, "en", "", ())


def test_cases_are_found_after_many_splits_and_beside_a_crowd_of_equal_ones():
    random = np.random.default_rng(0)
    spread = random.normal(size=(40, 32)).repeat(30, axis=0) + 0.5 * random.normal(size=(1200, 32))
    store = Store(location(), reader := Numbered(random.permutation(spread)))
    store.add([TeamCase(str(row), f"team.c{row}", "fix") for row in range(1200)])
    store.add([TeamCase("0", "team.crowd", "fix") for _ in range(1000)])
    asked = range(1, 1200, 12)
    found = [row for row in asked if str(row) in {c.text for c, _ in store.search.neighbours([reader.read(row)]).found}]
    store.database.close()
    assert len(found) >= 0.97 * len(asked)
    assert sql("SELECT count(DISTINCT cell) FROM triage_vectors") > 20


def test_writers_that_start_together_on_an_empty_database_lose_nothing(engine):
    def write(writer):
        store = Store(location(), reading.Reader(engine.index))
        for number in range(5):
            store.add([TeamCase(f"writer {writer} case {number}", "fp16-overflow", "fix")])
        store.database.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(4)))
    assert library.page(limit=1)[1] == sql("SELECT count(*) FROM triage_readings") == 20


def post(url, **body):
    with urlopen(Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"}), timeout=60) as answer:
        return json.load(answer)


def test_two_replicas_share_cases_and_killing_one_under_load_loses_no_acknowledged_write(serve, lease, lease_again):
    (doomed, first), (_, second) = serve(), serve()
    post(f"{second}/api/v1/triage", text=lease_again)
    post(f"{first}/api/v1/cases", text=lease.text, cause=lease.cause, fix=lease.fix, title=lease.title)
    assert post(f"{second}/api/v1/triage", text=lease_again)["causes"][0]["id"] == "team.lease"
    acknowledged, enough = [], threading.Event()

    def write(address):
        with suppress(OSError, HTTPException):
            while address == first or not enough.is_set():
                saved = post(f"{address}/api/v1/cases", text="loss is nan", cause="fp16-overflow", fix="bf16")
                acknowledged.append(saved["id"])
                if len(acknowledged) >= 40:
                    enough.set()

    with ThreadPoolExecutor(4) as pool:
        pool.map(write, [first, first, first, second])
        was_loaded = enough.wait(120)
        doomed.kill()
        enough.set()
    assert was_loaded
    acknowledged.append(post(f"{second}/api/v1/cases", text="loss is inf", cause="fp16-overflow", fix="bf16")["id"])
    assert set(acknowledged) <= {case.id for case in library.everything()}

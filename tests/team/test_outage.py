import os

import pytest

from triage import TriageError, diagnose
from triage.team import database, library
from triage.web import Settings, create_app

OUT_OF_MEMORY = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"


def test_diagnosis_goes_on_while_postgres_is_down_and_recovers_by_itself(postgres, lease, monkeypatch):
    admin, name = postgres
    monkeypatch.setattr(database, "_RETRY_AFTER_SECONDS", 0)
    library.save(lease)
    admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    admin.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name])
    during = diagnose(OUT_OF_MEMORY)
    assert during.causes
    assert "built-in knowledge alone" in during.notices[0]
    client = create_app(Settings()).test_client()
    refused = client.post("/api/v1/cases", json={"text": "loss is nan", "cause": "fp16-overflow", "fix": "bf16"})
    assert (refused.status_code, refused.json["error"]["code"]) == (503, "store-down")
    assert client.get("/api/v1/cases/export").status_code == 503
    assert client.get("/healthz").status_code == 200
    admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    after = diagnose(lease.text)
    assert (after.causes[0].id, after.notices) == ("team.lease", ())


def test_diagnosis_goes_on_while_postgres_keeps_it_waiting(postgres, lease, monkeypatch):
    import psycopg

    library.save(lease)
    with psycopg.connect(os.environ["TRIAGE_DATABASE_URL"]) as blocker, monkeypatch.context() as patch:
        patch.setattr(database, "_ANSWER_SECONDS", 0.2)
        blocker.execute("LOCK TABLE triage_schema")
        assert "built-in knowledge alone" in diagnose(OUT_OF_MEMORY).notices[0]
        with pytest.raises(TriageError, match="does not answer"):
            library.save(lease)
    library.open_store().database._overdue.result(60)
    assert diagnose(lease.text).causes[0].id == "team.lease"


def test_a_damaged_file_is_reported_and_left_as_it_is(data_folder, cli):
    data_folder.mkdir()
    (data_folder / "cases.sqlite3").write_text("not a database " * 100)
    assert diagnose(OUT_OF_MEMORY).notices
    assert "not a database" in cli("cases", "list").stderr
    assert (data_folder / "cases.sqlite3").read_text() == "not a database " * 100


@pytest.mark.parametrize("url", ["nonsense", "mysql://ana:hunter2@localhost/x"])
def test_an_unusable_url_is_named_without_its_password(url, monkeypatch):
    monkeypatch.setenv("TRIAGE_DATABASE_URL", url)
    (notice,) = diagnose(OUT_OF_MEMORY).notices
    assert "TRIAGE_DATABASE_URL" in notice
    assert "hunter2" not in notice

import os
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from click.testing import CliRunner

from triage.cli import main
from triage.team import library
from triage.team.cases import TeamCase, new_id


@pytest.fixture(autouse=True)
def data_folder(engine, tmp_path, monkeypatch):
    """Each test begins with no store."""
    monkeypatch.setenv("TRIAGE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    yield tmp_path / "data"
    library.close_stores()


@pytest.fixture
def postgres(monkeypatch):
    """A new database on the server that `.ci/postgres` starts. Gives a connection that administers it, and its name."""
    url = os.environ.get("TRIAGE_TEST_DATABASE_URL")
    if not url:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("TRIAGE_TEST_DATABASE_URL is not set")
    import psycopg

    name = f"test_{new_id()}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        monkeypatch.setenv("TRIAGE_DATABASE_URL", f"{url.rpartition('/')[0]}/{name}")
        yield admin, name
        library.close_stores()
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def either_database(request):
    if request.param == "postgres":
        request.getfixturevalue("postgres")


@pytest.fixture
def lease():
    """A problem that no page covers."""
    text = "atlasfs.errors.LeaseExpired: lease 7731 on volume vision-raw expired after 3600s, renew with atlasctl"
    return TeamCase(f"Training died overnight.\n{text}", "team.lease", "Run `atlasctl renew`.", "The lease ran out")


@pytest.fixture
def lease_again():
    return "跑到一半挂了\natlasfs.errors.LeaseExpired: lease 9 on volume ocr expired after 7200s, renew with atlasctl"


@pytest.fixture
def cli():
    return lambda *args, stdin=None: CliRunner().invoke(main, [*map(str, args)], input=stdin, catch_exceptions=False)


@pytest.fixture
def serve():
    """Starts a real `triage serve` with the present environment, and gives its process and address."""
    with ExitStack() as running:

        def start():
            command = [sys.executable, "-m", "triage", "serve", "--port", "0"]
            process = subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE)
            running.enter_context(process)
            running.callback(process.kill)
            return process, re.search(rb"http://127\.0\.0\.1:\d+", process.stdout.readline())[0].decode()

        yield start

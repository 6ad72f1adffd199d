import http.client
import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from click.testing import CliRunner

from triage.cli import main
from triage.web import Settings


def post(server, body):
    with closing(http.client.HTTPConnection(urlsplit(server).netloc)) as connection:
        connection.request("POST", "/api/v1/triage", body)
        response = connection.getresponse()
        return response.status, json.load(response)


def test_a_streamed_log_is_diagnosed_and_neither_stored_nor_logged(server, server_log, nan_log):
    status, answer = post(server, iter([b"confidential-model\n", nan_log.encode()]))
    assert (status, answer["curves"][0]["first_nonfinite_line"]) == (200, 42)
    folders = [Path(os.environ[name]) for name in ("TRIAGE_DATA_DIR", "TRIAGE_CACHE_DIR")]
    for path in (server_log, *(path for folder in folders for path in folder.rglob("*") if path.is_file())):
        assert b"confidential-model" not in path.read_bytes()


def test_a_body_over_the_limit_gets_the_explanation(server):
    status, answer = post(server, b"x" * (23 << 20))
    assert status == 413
    assert "20 MB" in answer["error"]["message"]


def test_a_port_in_use_is_one_sentence(server):
    command = [sys.executable, "-m", "triage", "serve", "--port", str(urlsplit(server).port)]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, timeout=120)
    assert result.returncode == 2
    (sentence,) = result.stderr.splitlines()
    assert b"--port" in sentence


def test_the_limit_is_50_mb_unless_the_environment_says_otherwise(monkeypatch):
    monkeypatch.delenv("TRIAGE_MAX_MB", raising=False)
    assert Settings.from_environment().max_mb == 50
    monkeypatch.setenv("TRIAGE_MAX_MB", "7")
    assert Settings.from_environment().max_mb == 7
    monkeypatch.setenv("TRIAGE_MAX_MB", "lots")
    assert "TRIAGE_MAX_MB" in CliRunner().invoke(main, ["serve", "--port", "0"]).stderr

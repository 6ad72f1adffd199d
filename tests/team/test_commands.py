import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from triage.team import library

ADD = "cases", "add", "--cause", "team.lease", "--title", "The lease ran out", "--fix", "Renew it."


def test_adding_shows_a_masked_preview_and_saves_only_when_told_to(cli, lease, data_folder):
    paste = f"{lease.text}\npassword=hunter2"
    assert "password=***" in cli(*ADD, "--preview", stdin=paste).stdout
    unasked = cli(*ADD, stdin=paste)
    assert (unasked.exit_code, "--yes" in unasked.stderr, data_folder.exists()) == (2, True, False)
    assert json.loads(cli(*ADD, "--yes", "--json", stdin=paste).stdout)["text"] == f"{lease.text}\npassword=***"


def test_a_saved_case_is_diagnosed_listed_explained_edited_and_moved(cli, lease, lease_again, tmp_path, monkeypatch):
    (log := tmp_path / "log.gz").write_bytes(gzip.compress(lease.text.encode()))
    case_id = json.loads(cli(*ADD, log, "-y", "--json").stdout)["id"]
    assert "The lease ran out [team.lease]" in cli("--lang", "en", stdin=lease_again).stdout
    assert case_id in cli("cases", "list", "atlasfs").stdout
    cli("cases", "edit", case_id, "--fix", "Ask for a longer one.")
    assert "Ask for a longer one." in cli("explain", "team.lease").stdout
    assert "team.lease" in cli("explain").stdout
    exported = cli("cases", "export").stdout
    monkeypatch.setenv("TRIAGE_DATA_DIR", str(tmp_path / "elsewhere"))
    assert cli("cases", "show", case_id).exit_code == 2
    assert "Added: 1." in cli("cases", "import", stdin=exported).stdout
    assert cli("cases", "export").stdout == exported


def test_a_new_page_passes_the_check_and_its_signature_is_found(cli, tmp_path, monkeypatch, lease_again):
    assert "TRIAGE_KB" in cli("kb", "new", "lease").stderr
    monkeypatch.setenv("TRIAGE_KB", str(tmp_path / "kb"))
    assert cli("kb", "new", "lease").exit_code == 0
    assert "exists" in cli("kb", "new", "team.lease").stderr
    assert cli("kb", "new", "../lease").exit_code == 2
    page = tmp_path / "kb" / "causes" / "team" / "team.lease.md"
    written = page.read_text("utf-8").replace("replace this with the error message", "renew with atlasctl")
    page.write_text(written, "utf-8")
    assert "team.lease.md" not in cli("kb", "check").stdout
    assert json.loads(cli("--json", stdin=lease_again).stdout)["causes"][0]["id"] == "team.lease"


def test_a_node_asks_the_teams_service_with_its_token(cli, serve, lease, lease_again, monkeypatch, tmp_path):
    library.save(lease)
    local = cli("--json", stdin=lease_again).stdout
    monkeypatch.setenv("TRIAGE_READ_TOKEN", "reader")
    process, address = serve()
    monkeypatch.setenv("TRIAGE_DATA_DIR", str(tmp_path / "node"))
    assert cli("--server", address, "--json", stdin=lease_again).stdout == local
    (log := tmp_path / "log").write_text(lease_again, "utf-8")
    assert "[team.lease]" in cli("chat", log, "--server", address, stdin="q\n").stdout
    told = cli("--server", address, log).stdout
    assert f"{address}/causes/team.lease" in told and "triage explain" not in told
    monkeypatch.delenv("TRIAGE_READ_TOKEN")
    assert "(401)" in cli("--server", address, stdin=lease_again).stderr
    process.kill()
    process.wait()
    assert "Cannot reach" in cli("--server", address, stdin=lease_again).stderr


def test_a_redirect_is_not_followed(cli):
    asked = []

    class Redirecting(BaseHTTPRequestHandler):
        def do_POST(self):
            asked.append(self.rfile.read(int(self.headers.get("Content-Length", 0))))
            self.send_response(302)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

        do_GET = do_POST

    with HTTPServer(("127.0.0.1", 0), Redirecting) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        result = cli("--server", f"http://127.0.0.1:{server.server_port}", stdin="loss is nan")
        server.shutdown()
    assert (result.exit_code, "status 302" in result.stderr, len(asked)) == (2, True, 1)

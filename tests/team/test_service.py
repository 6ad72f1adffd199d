from dataclasses import replace

import pytest

from triage.team import library
from triage.web import Settings, create_app
from triage.web.rate_limit import RateLimiter

CASES = "/api/v1/cases"
CASE = {"text": "loss is nan", "cause": "fp16-overflow", "fix": "Use bf16."}


@pytest.fixture
def service(monkeypatch):
    def start(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"TRIAGE_{name.upper()}", value)
        return create_app(replace(Settings.from_environment(), max_mb=10 / 1024)).test_client()

    return start


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_a_case_is_previewed_saved_found_edited_exported_deleted_and_restored(service, lease, lease_again):
    client, body = service(), {"text": lease.text, "cause": lease.cause, "fix": lease.fix, "title": lease.title}
    assert client.post(f"{CASES}/preview", json={**body, "fix": "password=abc"}).json["fix"] == "password=***"
    assert client.get(CASES).json == {"cases": [], "total": 0}
    saved = client.post(CASES, json=body)
    assert (saved.status_code, client.get(saved.location).json) == (201, saved.json)
    assert client.post("/api/v1/triage", data=lease_again).json["causes"][0]["similar"][0]["team"]
    assert client.patch(saved.location, json={"fix": "Renew it."}).json["title"] == lease.title
    assert client.get("/api/v1/causes/team.lease").json["fixes"] == ["Renew it."]
    assert "Renew it." in client.get("/causes/team.lease").text
    exported = client.get(f"{CASES}/export").data
    assert [client.delete(saved.location).status_code for _ in range(2)] == [204, 404]
    assert client.get("/api/v1/causes/team.lease").status_code == client.get(f"{CASES}/%00").status_code == 404
    assert client.post(f"{CASES}/import", data=exported).json == {"added": 1, "present": 0}
    assert {"get", "post"} == client.get("/api/v1/openapi.json").json["paths"][CASES].keys()


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        ({"headers": {"Origin": "https://other.example"}}, "cross-site"),
        ({"headers": {"Origin": "null"}}, "cross-site"),
        ({"headers": {"Origin": "http://localhost:9999"}}, "cross-site"),
        ({"headers": {"Sec-Fetch-Site": "same-site"}}, "cross-site"),
        ({"headers": {"Host": "other.example", "Origin": "http://other.example"}}, "strange-host"),
        ({"headers": {"X-Forwarded-For": "192.0.2.7"}}, "writes-closed"),
        ({"environ_overrides": {"SERVER_NAME": "0.0.0.0"}}, "writes-closed"),
        ({"environ_overrides": {"REMOTE_ADDR": "192.0.2.7"}}, "writes-closed"),
    ],
)
def test_with_no_token_only_this_machines_own_pages_and_programs_write(service, lease, sent, code):
    client = service()
    library.save(lease)
    refused = client.post(CASES, json=CASE, **sent)
    assert (refused.status_code, refused.json["error"]["code"]) == (403, code)
    assert client.post("/team/save", data={**CASE, "save": "yes"}, **sent).status_code == 403
    assert client.post(f"/team/cases/{lease.id}/delete", **sent).status_code == 403
    assert list(library.everything()) == [lease]


def test_a_forged_host_cannot_read_and_an_allowed_one_can(service):
    client = service(allowed_hosts="triage.example")
    assert client.get(CASES, headers={"Host": "other.example"}).status_code == 403
    assert client.get(CASES, headers={"Host": "triage.example:8000"}).status_code == 200


def test_a_token_guards_writes_even_on_loopback_and_leaves_reads_open(service):
    client = service(token="writer")
    tries = [client.post(CASES, json=CASE, headers=each) for each in ({}, bearer("wröng"), bearer("writer"))]
    assert [each.status_code for each in tries] == [401, 401, 201]
    assert client.get(CASES).json["total"] == 1


def test_a_read_token_guards_everything_but_health_and_cannot_write(service):
    client = service(token="writer", read_token="reader")
    assert {client.get(path).status_code for path in ("/", "/team", CASES, "/api/v1/causes")} == {401}
    assert client.post("/api/v1/triage", data="nan").status_code == 401
    assert client.get("/healthz").status_code == client.get(CASES, headers=bearer("writer")).status_code == 200
    assert client.post(CASES, json=CASE, headers=bearer("reader")).status_code == 403
    assert client.post("/sign-in", data={"token": "guess"}).status_code == 401
    assert "reader" not in client.post("/sign-in", data={"token": "reader"}).headers["Set-Cookie"]
    assert client.get("/").status_code == 200
    client.post("/sign-out")
    assert client.get("/").status_code == 401


def test_the_form_asks_for_the_token_keeps_the_case_and_saves_it_once(service):
    client, form = service(token="writer"), {**CASE, "id": "once", "save": "yes"}
    refused = client.post("/team/save", data={**form, "token": "guess"})
    assert (refused.status_code, "Use bf16." in refused.text, library.page(limit=1)[1]) == (401, True, 0)
    assert client.post("/team/save", data={**form, "token": "writer"}).status_code == 303
    assert client.post("/team/save", data=form).status_code == 303
    assert library.page(limit=1)[1] == 1
    assert client.post("/team/cases/once/delete", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403


def test_a_large_case_is_refused_with_413(service):
    assert service().post(CASES, json={**CASE, "text": "loss " * 3000}).status_code == 413


@pytest.mark.parametrize(("proxies", "other_client"), [("1", 200), ("0", 429)])
def test_too_many_requests_get_429_and_only_a_trusted_proxy_names_the_client(service, proxies, other_client):
    client = service(rate_limit="2", proxies=proxies)
    answers = [client.get(CASES, headers={"X-Forwarded-For": "192.0.2.1"}) for _ in range(3)]
    assert [each.status_code for each in answers] == [200, 200, 429]
    assert 0 < int(answers[-1].headers["Retry-After"]) <= 30
    assert client.get(CASES, headers={"X-Forwarded-For": "192.0.2.2"}).status_code == other_client
    assert client.get("/healthz").status_code == 200


def test_signing_in_and_out_refuses_another_site_and_is_never_cached(service):
    client = service(read_token="reader")
    for path in ("/sign-in", "/sign-out"):
        assert client.post(path, data={"token": "reader"}, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert service(read_token="").get("/sign-in").cache_control.no_store
    assert client.post("/sign-in", data={"token": "reader", "team": "yes"}).location == "/team"
    assert 'action="/sign-out"' in client.get("/team").text
    client.post("/sign-out")
    assert client.get("/team").status_code == 401


def test_a_bucket_fills_again_with_time():
    limiter = RateLimiter(iter([0, 10, 61]).__next__)
    assert [round(limiter.wait("a", 1)) for _ in range(3)] == [0, 50, 0]

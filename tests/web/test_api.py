import gzip
import io
import json

import pytest

from triage import diagnose
from triage.knowledge.placeholders import PLACEHOLDER
from triage.web import Settings, create_app

TRIAGE = "/api/v1/triage"


def without_token(response):
    assert response.status_code == 200, response.text
    return {name: value for name, value in response.json.items() if name != "resume"}


def failure(response):
    assert response.json["error"]["message"]
    return response.status_code, response.json["error"]["code"]


def test_json_gives_the_same_diagnosis_as_python(client, nan_log):
    arguments = {"lang": "zh", "top": 2, "turns": [{"asked": "precision", "value": "fp16"}, {"text": "CPU 上也一样"}]}
    response = client.post(TRIAGE, json={"text": nan_log, **arguments})
    assert without_token(response) == diagnose(nan_log, **arguments).to_dict()
    json.loads(response.text, parse_constant=pytest.fail)


@pytest.mark.parametrize("content_type", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_any_other_content_type_is_the_raw_log(client, nan_log, content_type):
    response = client.post(f"{TRIAGE}?lang=zh&top=1", data=nan_log.encode(), content_type=content_type)
    assert without_token(response) == diagnose(nan_log, lang="zh", top=1).to_dict()


def test_a_compressed_log_in_gbk_is_read(client):
    text = "训练到一半 loss 变成 nan 了，学习率调小也没用"
    assert without_token(client.post(TRIAGE, data=gzip.compress(text.encode("gbk")))) == diagnose(text).to_dict()


def test_evidence_from_several_files_names_its_file(client, nan_log):
    files = [(io.BytesIO(b""), "rank0.log"), (io.BytesIO(nan_log.encode()), "rank1.log")]
    answer = without_token(client.post(TRIAGE, data={"files": files}))
    assert {each["source"] for each in answer["symptoms"][0]["evidence"]} == {"rank1.log"}


def test_a_token_from_one_replica_goes_on_at_another(client, nan_log):
    token, turns = client.post(TRIAGE, data=nan_log).json["resume"], [{"rule_out": "lr-too-high"}]
    response = create_app(Settings()).test_client().post(TRIAGE, json={"resume": token, "turns": turns})
    assert without_token(response) == diagnose(nan_log, turns=turns).to_dict()


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "text-or-resume"),
        ({"text": "nan", "resume": "1."}, "text-or-resume"),
        ({"text": " \n"}, "empty"),
        ({"resume": "stale"}, "bad-resume"),
        ([], "bad-request"),
        ({"text": 1}, "bad-request"),
        ({"text": "nan", "top": True}, "bad-request"),
        ({"text": "nan", "lang": "fr"}, "bad-request"),
        ({"txet": "nan"}, "bad-request"),
        ({"\ud800": "nan"}, "bad-request"),
        ({"text": "nan", "turns": [{"value": "fp16"}]}, "bad-turn"),
        ({"text": "nan", "turns": [{"asked": "precision", "value": "fp7"}]}, "unknown-value"),
        ({"text": "nan", "turns": [{"rule_out": "gremlins"}]}, "unknown-cause"),
    ],
)
def test_an_unusable_request_gets_a_code_and_a_sentence(client, body, code):
    assert failure(client.post(TRIAGE, data=json.dumps(body), content_type="application/json")) == (400, code)


@pytest.mark.parametrize("body", [b"{", b"\xff\xfe\xfd", b"[" * 100_000], ids=["cut", "binary", "deep"])
def test_broken_json_is_refused(client, body):
    assert failure(client.post(TRIAGE, data=body, content_type="application/json")) == (400, "bad-json")


def test_half_a_surrogate_pair_does_not_stop_a_diagnosis(client):
    body = json.dumps({"text": "loss is nan \udcff"})
    assert client.post(TRIAGE, data=body, content_type="application/json").json["symptoms"]


def test_an_error_is_in_the_language_asked_for(client):
    assert "空" in client.post(TRIAGE, json={"text": "", "lang": "zh"}).json["error"]["message"]
    assert "空" in client.post(TRIAGE, headers={"Accept-Language": "fr, zh-TW;q=0.8"}).json["error"]["message"]


def test_the_limit_holds_however_the_paste_arrives(small_client):
    six_kb = b"step 1 loss 0.5\n" * 384

    def files(count):
        return {"files": [(io.BytesIO(gzip.compress(six_kb)), "train.log.gz") for _ in range(count)]}

    assert small_client.post(TRIAGE, data=files(1)).status_code == 200
    for request in (
        {"data": six_kb * 2},
        {"data": six_kb * 500},
        {"data": gzip.compress(six_kb * 2)},
        {"json": {"text": six_kb.decode() * 2}},
        {"data": files(2)},
    ):
        response = small_client.post(TRIAGE, **request)
        assert failure(response) == (413, "too-large")
        assert "10 KB" in response.json["error"]["message"]


def test_unknown_addresses_and_methods_are_json_too(client):
    assert failure(client.get("/api/v1/nothing")) == (404, "not-found")
    assert failure(client.get("/api/v1/causes/gremlins")) == (404, "no-such-cause")
    assert failure(client.get(TRIAGE)) == (405, "method-not-allowed")
    assert "POST" in client.get(TRIAGE).headers["Allow"]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_listed_cause_has_a_page_with_its_placeholders_filled(client, engine, lang):
    listed = client.get(f"/api/v1/causes?lang={lang}").json["causes"]
    assert [cause["id"] for cause in listed] == list(engine.knowledge.causes)
    for cause in listed:
        page = client.get(f"/api/v1/causes/{cause['id']}?lang={lang}")
        assert page.json["title"] == engine.knowledge.causes[cause["id"]].pages[lang].title
        assert not PLACEHOLDER.search(page.text)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("fp16-overflow", "fp16-overflow"),
        ("学习率过大", "lr-too-high"),
        ("weights_only", "checkpoint-weights-only"),
        ("Trying to backward through the graph a second time", "backward-twice"),
        ("忘了清零梯度", "missing-zero-grad"),
    ],
)
def test_search_finds_a_cause_by_id_title_keyword_or_message(client, query, cause):
    found = client.get("/api/v1/causes", query_string={"q": query}).json["causes"]
    assert cause in [each["id"] for each in found[:3]]


def test_health_names_the_knowledge_base(client, engine):
    assert client.get("/healthz").json == {"status": "ok", "kb_version": engine.index.version}

import io
import re
from dataclasses import replace
from html import unescape

import pytest

from triage import diagnose
from triage.diagnosis import SeenCurve, SimilarCase
from triage.web.plots import plots
from triage.web.rendering import markdown

SECRET = "hf_" + "aB3dE5gH7j" * 4


def state(page):
    return {name: unescape(value) for name, value in re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page.text)}


def rows(page):
    return {int(number): mark for number, mark in re.findall(r'id="L(\d+)" class="row (\w*)"', page.text)}


def report(page):
    return unescape(re.search(r'<textarea id="report".*?>(.*?)</textarea>', page.text, re.S)[1])


def test_the_form_gives_the_same_causes_as_python(client, nan_log):
    page = client.post("/", data={"text": nan_log.replace("\n", "\r\n")})
    assert re.findall(r'data-cause="(.*?)"', page.text) == [cause.id for cause in diagnose(nan_log).causes]


def test_a_short_log_is_shown_whole_with_evidence_and_fallout_marked(client, nan_log):
    shown = rows(client.post("/", data={"text": nan_log}))
    assert list(shown) == list(range(1, 49))
    assert (shown[20], shown[41], shown[46], shown[48]) == ("", "evidence", "fallout", "fallout")


def test_a_long_log_is_cut_down_to_the_lines_around_its_turning_point(client):
    log = "".join(f"step {step} loss: {'nan' if step >= 30_000 else 1 + 1 / step}\n" for step in range(1, 50_001))
    page = client.post("/", data={"text": log})
    assert set(range(29_995, 30_005)) <= set(rows(page))
    assert len(rows(page)) < 100
    assert re.search(r"Lines left out: 29,9\d\d", page.text)


def test_every_link_to_a_line_has_its_target_across_files_and_replies(client, nan_log):
    files = [(io.BytesIO(nan_log.encode()), "rank.log") for _ in range(2)]
    first = client.post("/", data={"text": "训练出了 nan", "files": files})
    page = client.post("/chat", data={**state(first), "reply": "RuntimeError: CUDA out of memory.\nKilled"})
    links, ids = re.findall(r'href="#(L[\w-]+)"', page.text), re.findall(r' id="(.*?)"', page.text)
    assert links
    assert set(links) <= set(ids)
    assert len(ids) == len(set(ids))


def test_secrets_reach_neither_the_page_nor_the_report(client, nan_log):
    first = client.post("/", data={"text": f"loss is NaN, my token is {SECRET}, in /home/zhangsan/run\n{nan_log}"})
    page = client.post("/chat", data={**state(first), "reply": f"still NaN on CPU with {SECRET}"})
    assert "still NaN on CPU" in report(page)
    assert "42: epoch 1 step 40 loss: nan" in report(page)
    assert SECRET not in page.text
    assert "zhangsan" not in page.text


def test_backticks_in_a_reply_cannot_close_the_reports_fence(client, nan_log):
    page = client.post("/chat", data={**state(client.post("/", data={"text": nan_log})), "reply": "```\n# @all"})
    assert "````text\n```\n# @all\n````" in report(page)


def test_a_refused_reply_keeps_the_chat_and_what_was_typed(client, nan_log):
    before = state(client.post("/", data={"text": nan_log}))
    page = client.post("/chat", data={**before, "answer": "precision=fp7", "reply": "half a thought"})
    assert page.status_code == 400
    assert state(page) == before
    assert "half a thought</textarea>" in page.text


def test_a_refused_file_keeps_what_was_typed(client):
    page = client.post("/", data={"text": "my words", "files": (io.BytesIO(b"\x89PNG\r\n\x1a\n\0\0"), "shot.png")})
    assert page.status_code == 400
    assert "shot.png: The input is not text" in page.text
    assert "my words</textarea>" in page.text


def test_only_the_bundled_examples_can_be_asked_for(client):
    assert client.post("/", data={"example": "../examples/nan"}).status_code == 404


@pytest.mark.parametrize(
    ("browser_language", "chosen", "text", "expected"),
    [
        ("zh-CN", None, "RuntimeError: CUDA out of memory", "zh"),
        ("en-US", None, "训练的时候 loss 变成 nan 了", "zh"),
        ("zh-CN", "en", "训练的时候 loss 变成 nan 了", "en"),
        ("de", None, "loss is nan", "en"),
    ],
)
def test_the_language_is_the_one_chosen_else_chinese_on_any_sign(client, browser_language, chosen, text, expected):
    client.get("/", query_string={"lang": chosen})
    page = client.post("/", data={"text": text}, headers={"Accept-Language": browser_language})
    assert state(page)["lang"] == expected


def test_notices_and_the_teams_knowledge_are_marked_and_stay_text(client, nan_log, monkeypatch):
    plain = diagnose(nan_log)
    case = SimilarCase("<b>ours</b>", "javascript:alert(1)", "<img src=x>", team=True)
    cause = replace(plain.causes[0], id="team.bad-shard", similar=(case,))
    theirs = replace(plain, causes=(cause,), notices=("The store is down.",))
    monkeypatch.setattr("triage.web.chat.Chat.diagnosis", lambda *_: theirs)
    page = client.post("/", data={"text": nan_log}).text
    assert page.count('class="tag team"') == 2
    assert '<p class="notice">The store is down.</p>' in page
    assert not re.search("<b>ours|<img src=x|javascript:", page)


def test_every_cause_has_a_permanent_address(client, engine):
    addresses = re.findall(r'href="(/causes/[\w.-]+)"', client.get("/causes").text)
    assert len(addresses) == len(engine.knowledge.causes)
    assert {client.get(address).status_code for address in addresses} == {200}


@pytest.mark.parametrize(
    "source",
    [
        "<script>alert(1)</script>",
        "<div onclick=alert(1)>x</div>",
        "[x](javascript:alert(1))",
        "![x](https://example.com/pixel.png)",
        '``` { .a #chat onclick="alert(1)" }\nx\n```',
    ],
)
def test_markdown_can_neither_run_nor_load_anything(source):
    assert not re.search(r"<(script|div|img)|<[^>]*(javascript:|onclick|id=)", markdown(source))


def test_markdown_keeps_angle_brackets_and_joins_wrapped_chinese():
    assert markdown("补上 <pad>，\n再试") == "<p>补上 &lt;pad&gt;，再试</p>"


def test_a_plot_breaks_at_a_bad_value_and_marks_the_first():
    points = tuple(enumerate([1000.0, 100.0, None, 10.0, 1.0]))
    (plot,) = plots([SeenCurve("loss", "train-loss", 1000, 1, 2, points)])
    assert (plot.path, plot.bad_at, plot.is_log) == ("M0.0 0.0L25.0 33.3h0M75.0 66.7L100.0 100.0h0", 50, True)


@pytest.mark.parametrize("path", ["/", "/causes", "/nothing", "/healthz"])
def test_every_response_has_a_strict_content_policy(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"unsafe|\*|http|data:", policy)


def test_an_answer_may_not_be_cached(client):
    assert client.post("/", data={"text": "loss is nan"}).cache_control.no_store


def test_a_fault_in_the_service_logs_its_place_and_nothing_of_the_paste(client, monkeypatch, caplog):
    def broken(paste, **_):
        raise KeyError(paste.lines[0].text)

    text = "confidential-model diverged"
    monkeypatch.setattr("triage.web.api.diagnose_paste", broken)
    response = client.post("/api/v1/triage", data=text)
    assert (response.status_code, response.json["error"]["code"]) == (503, "internal")
    assert "KeyError" in caplog.text
    assert "in broken" in caplog.text
    assert "confidential" not in caplog.text + response.text

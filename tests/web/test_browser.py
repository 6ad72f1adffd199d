"""The page in a real Chromium, against a real `triage serve`."""

import gzip
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from triage import diagnose

PHONE = {"width": 360, "height": 740}
with_and_without_script = pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])


def submit(page, text):
    page.fill("#text", text)
    page.click("#submit")
    expect(page.locator("#verdict")).to_be_visible()
    return page


def reply(page, text):
    turns = page.locator(".turn").count()
    page.fill("#reply", text)
    page.click("#send")
    expect(page.locator(".turn")).to_have_count(turns + 1)


def causes(page):
    expect(page.locator("#log")).to_be_attached()  # the last thing on the page
    return [card.get_attribute("data-cause") for card in page.locator(".card").all()]


def expected(text, *turns):
    return [cause.id for cause in diagnose(text, turns=turns).causes]


@with_and_without_script
def test_paste_answer_reply_rule_out_and_take_back(visit, nan_log, script):
    page = submit(visit(java_script_enabled=script), nan_log)
    assert causes(page) == expected(nan_log)

    question = diagnose(nan_log).question
    turns = [{"asked": question.fact, "value": question.options[0].value}]
    page.locator("#question button").first.click()
    expect(page.locator("#latest .bubble")).to_contain_text(question.options[0].label)
    assert causes(page) == expected(nan_log, *turns)

    following = diagnose(nan_log, turns=turns).question
    turns.append({"text": "换成bf16就好了", **({"asked": following.fact} if following else {})})
    reply(page, turns[-1]["text"])
    expect(page.locator(".changes").last).to_contain_text(diagnose(nan_log, turns=turns).changes[0])
    before = causes(page)
    assert before == expected(nan_log, *turns)

    card = page.locator(".card").first
    if card.get_attribute("open") is None:
        card.locator("summary").first.click()
    card.get_by_role("button", name="This did not help").click()
    expect(page.locator("#latest")).to_contain_text("That fix did not help")
    assert before[0] not in causes(page)

    page.locator("#latest").get_by_role("button", name="Take back").click()
    expect(page.locator(".turn")).to_have_count(2)
    assert causes(page) == before


def test_an_earlier_answer_can_be_changed(visit, nan_log):
    page, question = submit(visit(), nan_log), diagnose(nan_log).question
    page.locator("#question button").first.click()
    page.locator("#latest summary").click()
    page.locator("#latest .options button").first.click()
    expect(page.locator(".turn")).to_have_count(2)
    assert causes(page) == expected(nan_log, {"asked": question.fact, "value": question.options[1].value})


@with_and_without_script
def test_an_uploaded_file_is_diagnosed(visit, nan_log, script):
    page = visit(java_script_enabled=script)
    file = {"name": "train.log.gz", "mimeType": "application/gzip", "buffer": gzip.compress(nan_log.encode())}
    page.set_input_files("#files", file)
    page.click("#submit")
    assert causes(page) == expected(nan_log)


def test_a_dropped_file_is_diagnosed(visit, nan_log):
    page = visit()
    carry = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'run.log')); return data }"
    page.dispatch_event("#text", "drop", {"dataTransfer": page.evaluate_handle(carry, nan_log)})
    expect(page.locator("#chosen")).to_contain_text("run.log")
    page.keyboard.press("Enter")
    assert causes(page) == expected(nan_log)


def test_a_huge_paste_stays_out_of_the_text_box_and_the_page_stays_small(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    log = "".join(f"step {step} loss: {'nan' if step >= 99_000 else 1 + 1 / step}\n" for step in range(1, 100_000))
    page.evaluate("text => navigator.clipboard.writeText(text)", log)
    page.press("#text", "ControlOrMeta+v")
    expect(page.locator("#chosen")).to_be_visible()
    expect(page.locator("#text")).to_be_empty()
    page.click("#submit")
    expect(page.locator("#L99000.evidence")).to_be_in_viewport()
    assert page.locator(".row").count() < 100


@pytest.mark.parametrize("example", ["nan", "cuda", "accuracy"])
def test_an_example_takes_one_click_and_back_returns_to_the_form(visit, example):
    page = visit()
    page.fill("#text", "a draft")
    page.click(f"button[value={example}]")
    assert causes(page)
    page.go_back()
    expect(page.locator("#text")).to_have_value("a draft")
    page.go_forward()
    assert causes(page)


@with_and_without_script
def test_the_language_switches_mid_chat_and_is_remembered(visit, nan_log, script):
    page = submit(visit(java_script_enabled=script), nan_log)
    reply(page, "still NaN on CPU")
    before = causes(page)
    page.fill("#reply", "half a thought")
    page.click("#switch")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
    expect(page.locator("#verdict")).to_contain_text(re.compile("原因"))
    expect(page.locator(".turn")).to_contain_text("still NaN on CPU")
    expect(page.locator("#reply")).to_have_value("half a thought")
    assert causes(page) == before
    page.goto("/causes")
    expect(page.locator("h1")).to_have_text("知识库")


@with_and_without_script
def test_script_tags_in_a_paste_a_reply_and_a_search_stay_text(visit, nan_log, script):
    markup = "</textarea><script>alert(1)</script><img id=planted src=x onerror=alert(2)>"
    # Without the content policy, so that it is the escaping that is tested.
    page = submit(visit(java_script_enabled=script, bypass_csp=True), f"RuntimeError: nan {markup}\n{nan_log}")
    reply(page, markup)
    expect(page.locator("#L1")).to_contain_text("<script>alert(1)</script>")
    expect(page.locator("#latest")).to_contain_text(markup)
    expect(page.locator("#planted, body script")).to_have_count(0)
    page.goto("/causes")
    page.fill("[name=q]", f'nan">{markup}')
    page.keyboard.press("Enter")
    expect(page.locator("h2")).to_contain_text(markup)
    expect(page.locator("#planted, body script")).to_have_count(0)


@pytest.mark.parametrize("options", [{}, {"java_script_enabled": False}, {"viewport": PHONE}], ids=str)
def test_a_click_on_evidence_goes_to_its_line(visit, nan_log, options):
    page = submit(visit(**options), nan_log)
    page.locator("#log").hover()
    page.mouse.wheel(0, -5000)
    expect(page.locator("#L41")).not_to_be_in_viewport()
    page.locator(".quotes a[href='#L41']").first.click()
    expect(page.locator("#L41")).to_be_in_viewport()
    expect(page.locator("line.first-bad")).to_have_count(1)


@pytest.mark.parametrize("secure", [True, False], ids=["https", "plain http"])
def test_code_fixes_and_the_report_are_copied(visit, secure):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("() => { window.board = navigator.clipboard }")
    if not secure:
        page.evaluate("() => { Object.defineProperty(navigator, 'clipboard', {}) }")
    page.click("button[value=nan]")
    causes(page)
    page.evaluate("() => { document.querySelector('.card').open = true }")
    for button, text in (
        ("#copy-report", page.input_value("#report")),
        (".code-block .copy", page.locator(".code-block pre").first.text_content().rstrip()),
        (".fixes > li > .copy", page.locator(".fixes > li > .copy").first.get_attribute("data-copy-text")),
    ):
        page.locator(button).first.click()
        expect(page.locator("#status")).to_have_text("Copied")
        assert page.evaluate("() => board.readText()") == text


def test_a_refusal_or_a_lost_connection_loses_nothing(visit):
    page = visit()
    page.click("#submit")
    expect(page.locator("#problem")).to_contain_text("The input is empty")
    page.fill("#text", "loss is nan")
    page.context.set_offline(True)
    page.click("#submit")
    expect(page.locator("#problem")).to_contain_text("did not answer")
    page.context.set_offline(False)
    page.click("#submit")
    expect(page.locator(".opening")).to_have_text("loss is nan")


def test_the_keyboard_alone_is_enough(visit, nan_log):
    page = visit()

    def tab_to(selector):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to("#text")
    page.keyboard.insert_text(nan_log)
    page.keyboard.press("Control+Enter")
    expect(page.locator("#verdict")).to_be_focused()
    tab_to("#question button")
    page.keyboard.press("Enter")
    expect(page.locator("#latest")).to_be_focused()
    tab_to("#reply")
    page.keyboard.type("bf16")
    page.dispatch_event("#reply", "keydown", {"key": "Enter", "isComposing": True})  # picks a pinyin candidate
    page.keyboard.type(" works")
    page.keyboard.press("Enter")
    expect(page.locator("#latest")).to_contain_text("bf16 works")
    expect(page.locator("#reply")).to_be_focused()


@pytest.mark.parametrize(
    "options", [{}, {"color_scheme": "dark", "locale": "zh-CN"}, {"viewport": PHONE}], ids=["light", "dark zh", "phone"]
)
def test_no_page_has_a_serious_axe_finding_or_scrolls_sideways(visit, nan_log, options):
    page = visit(**options)

    def check():
        page.evaluate("() => document.querySelectorAll('details').forEach(each => { each.open = true })")
        findings = Axe().run(page).response["violations"]
        serious = [each for each in findings if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in serious] == []
        assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")

    check()
    submit(page, nan_log).locator("#question button").last.click()
    expect(page.locator("#latest")).to_be_visible()
    check()
    for path in ("/causes?q=nan", "/causes/fp16-overflow", "/nothing"):
        page.goto(path)
        check()

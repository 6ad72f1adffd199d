import os
import shutil

import pytest

from triage.team import library


@pytest.fixture
def page():
    names = os.environ.get("TRIAGE_TEST_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"]).new_page(locale="en-US")


def test_a_person_teaches_it_from_the_page_then_edits_and_deletes_the_case(page, serve, lease):
    from axe_playwright_python.sync_playwright import Axe

    def ask(paste):
        page.goto(address)
        page.fill("#text", paste)
        page.press("#text", "Control+Enter")
        page.wait_for_selector("#verdict")

    def press(name):
        with page.expect_navigation():
            page.get_by_role("button", name=name).first.click()
        assert not Axe().run(page).response["violations"]

    _, address = serve()
    ask(f"{lease.text}\npassword=hunter2")
    press("Solved another way")
    page.fill("#case-cause", "team.lease")
    page.fill("#case-fix", "Run `atlasctl renew`.")
    press("Preview")
    assert "needs a title" in page.inner_text("#problem")
    page.fill("#case-title", "<b>Lease</b>")
    press("Preview")
    assert "password=***" in page.inner_text("#preview")
    assert library.page(limit=1)[1] == 0
    press("Save")
    ask(lease.text.replace("7731", "12"))
    assert "<b>Lease</b> Your team’s" in page.inner_text("[data-cause='team.lease'] h3")
    press("This fixed it")
    assert page.input_value("#case-fix") == "Run `atlasctl renew`."
    page.goto(f"{address}/team")
    page.click("#cases a")
    page.fill("#case-fix", "Ask for a longer lease.")
    press("Preview")
    press("Save")
    assert [case.fix for case in library.everything()] == ["Ask for a longer lease."]
    page.click("#cases a")
    page.click("#delete summary")
    press("Delete for good")
    assert library.page(limit=1)[1] == 0

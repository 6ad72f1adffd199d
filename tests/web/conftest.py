import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from triage.web import Settings, create_app


@pytest.fixture
def client(engine):
    return create_app(Settings()).test_client()


@pytest.fixture
def small_client(engine):
    """Takes pastes of 10 KB."""
    return create_app(Settings(max_mb=10 / 1024)).test_client()


@pytest.fixture(scope="session")
def nan_log():
    """Steady, then NaN at line 41, then an error that is only fallout. Nothing says why, so a question follows."""
    steps = [f"epoch 1 step {step} loss: {2 - step / 50:.4f}" for step in range(40)]
    steps += [f"epoch 1 step {step} loss: nan" for step in range(40, 44)]
    fallout = [
        "Traceback (most recent call last):",
        '  File "evaluate.py", line 9, in score',
        "    return roc_auc_score(labels, scores)",
        "ValueError: Input contains NaN, infinity or a value too large for dtype('float32').",
    ]
    return "\n".join([*steps, *fallout]) + "\n"


@pytest.fixture(scope="session")
def server_log(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "stderr.txt"


@pytest.fixture(scope="session")
def server(engine, server_log):
    """The address of a real `triage serve`."""
    command = [sys.executable, "-m", "triage", "serve", "--port", "0", "--max-mb", "20"]
    root = Path(__file__).parents[2]
    with (
        server_log.open("wb") as log,
        subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, stderr=log) as process,
    ):
        try:
            address = re.search(rb"http://127\.0\.0\.1:\d+", process.stdout.readline())
            assert address, server_log.read_text()
            yield address[0].decode()
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def browser():
    names = os.environ.get("TRIAGE_TEST_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser, server):
    """Opens a page. A script error, a breach of the content policy or a request to another host fails the test."""
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    contexts, faults = [], []

    def open_page(path="/", **options):
        contexts.append(browser.new_context(**{"locale": "en-US", "base_url": server, **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(server) or faults.append(request.url))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults

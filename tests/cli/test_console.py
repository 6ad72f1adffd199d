import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import triage
from triage.cli import main
from triage.cli.diagnose import EXAMPLES
from triage.cli.render import print_diagnosis

posix = pytest.mark.skipif(sys.platform != "linux", reason="needs a pseudo-terminal and arguments that are bytes")
CHAT = [sys.executable, "-m", "triage", "chat"]
ROOT = Path(triage.__file__).parent.parent


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def run(*words, stdin=None):
    return CliRunner().invoke(main, words, stdin, catch_exceptions=False)


def in_gbk(text):
    return os.fsdecode(text.encode("gbk"))


def chat_on_a_terminal(command, *replies):
    """Sends each reply at once when the prompt shows, and gives all that was printed."""
    import fcntl
    import select
    import termios

    ours, theirs = os.openpty()
    with subprocess.Popen(
        ["sh", "-c", command, "sh", *CHAT],
        stdin=theirs,
        stdout=theirs,
        cwd=ROOT,
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    ) as child:
        seen = b""
        try:
            for reply in (*replies, b"/quit\r"):
                start = len(seen)
                while not seen[start:].endswith(b"> "):
                    assert select.select([ours], [], [], 60)[0], seen
                    seen += os.read(ours, 1 << 16)
                os.write(ours, reply)
            assert child.wait(60) == 0
        finally:
            child.kill()
            os.close(ours)
            os.close(theirs)
    return seen.decode(errors="replace")


@pytest.mark.parametrize("console", ["utf-8", "gbk"])
@pytest.mark.parametrize("typed", ["utf-8", "gbk"])
def test_a_chat_reads_either_encoding_on_either_console_and_survives_stray_bytes(engine, console, typed):
    script = "训练的损失变成nan了\n.\n换成bf16就好了\n".encode(typed) + b"\xff\xff\x80\n"
    done = subprocess.run(
        CHAT, input=script, capture_output=True, cwd=ROOT, env={**os.environ, "PYTHONIOENCODING": console}, check=True
    )
    assert "已记下" in done.stdout.decode(console)


@posix
def test_lines_pasted_at_the_prompt_are_one_reply(engine, tmp_path):
    (tmp_path / "a.log").write_text("my loss is nan")
    seen = chat_on_a_terminal(f'exec "$@" {tmp_path}/a.log', b"os: Linux\rmachine: x86_64\rcontainer: yes\r")
    assert seen.count("Reply with a number") == 2
    assert "System = Linux" in seen
    assert "Container = Yes" in seen


@posix
def test_a_chat_whose_log_is_redirected_asks_on_the_terminal(engine, tmp_path):
    (tmp_path / "a.log").write_text("my loss is nan")
    seen = chat_on_a_terminal(f'exec "$@" < {tmp_path}/a.log', b"1\r", b"/undo\r")
    assert seen.count("Reply with a number") == 3


def test_a_chat_with_no_terminal_prints_one_diagnosis():
    assert run("chat", stdin="my loss is nan").stdout == run(stdin="my loss is nan").stdout


@posix
def test_gbk_in_a_reply_a_fix_and_a_file_name_is_not_lost(tmp_path):
    (log := tmp_path / in_gbk("训练日志.log")).write_text("RuntimeError: CUDA out of memory.")
    (other := tmp_path / "b.log").write_text("starting")
    answer = json.loads(run(str(log), str(other), "--json", "--reply", in_gbk("用的是单卡训练")).stdout)
    assert answer["error"]["source"].endswith("训练日志.log")
    assert answer["facts"]["gpus"] == "one"
    words = "--cause", "team.x", "--title", in_gbk("显存不够"), "--fix", in_gbk("换个密钥"), "--preview", "--json"
    case = json.loads(run("cases", "add", str(log), *words).stdout)
    assert (case["title"], case["fix"]) == ("显存不够", "换个密钥")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["explian"], "`triage explain`"),
        (["--lang", "zh", "explain"], "`triage explain`"),
        (["my loss is nan"], "`triage chat`"),
        (["损失不下降"], "`triage chat`"),
        (["help"], "Commands:"),
    ],
)
def test_a_word_that_is_no_file_gets_a_way_on(words, said):
    assert said in run(*words).output


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_short_terminal_gets_a_shorter_answer_with_its_check_and_fix(monkeypatch, capsys, example):
    diagnosis = triage.diagnose((ROOT / "kb/examples" / f"{example}.en.txt").read_bytes())
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "100")
    print_diagnosis(diagnosis)
    whole = capsys.readouterr().out
    monkeypatch.setenv("LINES", str(whole.count("\n")))
    print_diagnosis(diagnosis)
    brief = capsys.readouterr().out
    assert "Why:" in whole
    assert brief.count("\n") < whole.count("\n")
    assert all(part in brief for part in ("Check:", "Fix:", diagnosis.causes[0].id))

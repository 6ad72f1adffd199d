"""Everyday slips get a sentence that says what to do."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import triage
from triage.cli import main
from triage.paste import read_paste


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    return lambda *words, stdin=None: CliRunner().invoke(main, words, stdin, catch_exceptions=False)


@pytest.mark.parametrize(
    "header",
    [
        "epoch,loss,val_loss,accuracy\n",
        "\ufeffepoch;train_loss;val_loss\r\n\r\n",
        "step\tloss\tgrad_norm",
        "loss,val_loss\n",
        "   epoch,   train/box_loss,   metrics/mAP50(B)\n",
        '"Epoch","Training Loss","Validation Loss"\n',
        "轮次,损失,准确率\n",
    ],
)
def test_a_table_with_no_rows_has_no_answer(run, header):
    answer = json.loads(run("--json", stdin=header).stdout)
    assert (answer["verdict"], answer["causes"]) == ("unknown", [])


@pytest.mark.parametrize("words", ["loss rising, accuracy falling", "loss,exploding", "val loss, train loss"])
def test_a_terse_complaint_is_not_dropped_as_a_header(words):
    assert [line.text for line in read_paste(words).lines] == [words]


def test_a_description_without_quotes_is_told_how_to_describe(run):
    assert "called loss is nan. To describe a problem" in run("loss", "is", "nan").stderr
    assert "Did you mean `triage cases`?" in run("case", "list").stderr


def test_help_before_a_command_is_that_commands_help(run):
    assert run("help", "cases", "add").stdout == run("cases", "add", "--help").stdout != ""


@pytest.mark.parametrize(
    ("slip", "said"), [("9", "No option has the number 9"), ("/no 9", "No cause in the list has the number 9")]
)
def test_a_number_that_is_not_listed_leaves_the_question_open(run, slip, said):
    before, after, _ = run("chat", stdin=f"my loss is nan\n.\n{slip}\n/quit\n").stdout.split("\n> ")
    refusal, _, question = after.partition("\n\n")
    assert refusal.startswith(said)
    assert before.endswith(question) and "1) " in question


def test_a_full_width_digit_chooses_an_option(run):
    wide, plain = (run("chat", stdin=f"my loss is nan\n.\n{digit}\n").stdout for digit in "１1")
    assert wide == plain and "Noted:" in wide


def test_help_in_a_chat_lists_the_commands_again(run):
    output = run("chat", stdin="my loss is nan\n.\n/help\n").stdout
    assert output.count("/paste") == 2 and "not a command" not in output


@pytest.mark.parametrize(
    ("program", "said"),
    [("HF_TOKEN=hunter2", "HF_TOKEN=... triage run"), ("python train.py", "Leave out the quotes")],
)
def test_a_command_written_for_a_shell_is_told_what_to_change(program, said):
    result = _process("run", "--lang", "en", "--", program)
    assert result.returncode == 127
    assert said in result.stderr and "hunter2" not in result.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_under_the_output_is_named(engine):
    with Path("/dev/full").open("w") as full:
        result = _process("--example", "nan", "--lang", "en", stdout=full)
    assert (result.returncode, result.stderr) == (2, "triage: Cannot write the output: No space left on device.\n")


def _process(*words, stdout=subprocess.DEVNULL):
    root = Path(triage.__file__).parent.parent
    return subprocess.run(
        [sys.executable, "-m", "triage", *words], cwd=root, stdout=stdout, stderr=subprocess.PIPE, text=True
    )

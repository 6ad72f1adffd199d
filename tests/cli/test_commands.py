import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

import triage
from triage.cli import main
from triage.cli.diagnose import EXAMPLES
from triage.cli.render import print_diagnosis

ERROR = "RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!"


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    return lambda *words, stdin=None: CliRunner().invoke(main, words, stdin, catch_exceptions=False)


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_standard_input_gives_the_same_json_as_python(run):
    assert json.loads(run("--json", stdin=ERROR).stdout) == triage.diagnose(ERROR).to_dict()


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("example", EXAMPLES)
def test_each_example_fits_one_screen(run, example, lang):
    result = run("--example", example, "--lang", lang)
    assert result.exit_code == 0
    assert ("Fix:" if lang == "en" else "修复：") in result.stdout
    assert result.stdout.count("\n") <= 40


def test_evidence_from_several_files_names_its_file(run, tmp_path):
    for name, text in {"a.log": "starting\n", "b.log": f"starting\n{ERROR}", "c.log": ""}.items():
        (tmp_path / name).write_text(text)
    evidence = json.loads(run(*map(str, sorted(tmp_path.glob("*.log"))), "--json").stdout)["causes"][0]["evidence"][0]
    assert (Path(evidence["source"]).name, evidence["line"]) == ("b.log", 2)


def test_flags_carry_the_chat(run):
    words = "--json", "--answer", "precision=fp16", "--reply", "still NaN on CPU", "--rule-out", "fp16-overflow"
    answer = json.loads(run(*words, stdin="loss is nan").stdout)
    assert answer["facts"] == {"precision": "fp16", "on-cpu": "no-help"}
    assert "fp16-overflow" not in [cause["id"] for cause in answer["causes"]]


def test_unusable_input_gets_one_sentence_and_status_2(run, tmp_path):
    with zipfile.ZipFile(tmp_path / "model.pt", "w") as checkpoint:
        checkpoint.writestr("archive/data.pkl", b"\x80\x02}q\x00")
    for words, said in [
        ((), "empty"),
        (("absent.log",), "no file called absent.log"),
        ((str(tmp_path),), "is a folder"),
        ((str(tmp_path / "model.pt"),), "checkpoint"),
        (("--answer", "fp16"), "FACT=VALUE"),
        (("explain", "lr-to-high"), "Did you mean lr-too-high?"),
    ]:
        result = run(*words, stdin="")
        assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
        assert said in result.stderr


def test_a_terminal_with_nothing_piped_in_is_told_how_to_paste(monkeypatch):
    from triage.cli.inputs import read_inputs

    monkeypatch.setattr(sys, "stdin", Terminal())
    with pytest.raises(triage.TriageError, match="triage < FILE"):
        read_inputs([])


@pytest.mark.parametrize(
    ("file", "no_color", "coloured"), [(Terminal, "", True), (Terminal, "1", False), (io.StringIO, "", False)]
)
def test_colour_is_only_for_a_terminal_that_wants_it(monkeypatch, file, no_color, coloured):
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    print_diagnosis(triage.diagnose(ERROR), output := file())
    assert ("\x1b[" in output.getvalue()) == coloured


def test_escapes_and_markup_in_a_paste_are_not_replayed():
    print_diagnosis(
        triage.diagnose("RuntimeError: \x1b]0;title\x07[bold]CUDA out of memory[/bold]"), output := Terminal()
    )
    assert "\x1b]" not in output.getvalue()
    assert "[bold]CUDA out of memory[/bold]" in output.getvalue()


def test_explain_prints_a_page_or_the_list(run):
    assert "## " not in (page := run("explain", "singular-gradient", "--lang", "zh").stdout)
    assert all(heading in page for heading in ("原因", "检查", "修复"))
    assert "lr-too-high" in run("explain").stdout


def test_chat_takes_a_paste_options_words_and_corrections(run):
    replies = ["my loss is nan", ".", "1", "/undo", "/oops", "换成bf16就好了", "/no", "/zh", "/quit"]
    output = run("chat", stdin="\n".join(replies)).stdout
    for said in ("1) ", "Noted:", "/oops is not a command", "[fp16-overflow]", "Ruled out", "已排除"):
        assert said in output


def test_eval_scores_a_labelled_file_and_fails_under_a_floor(run, tmp_path):
    file = tmp_path / "labelled.jsonl"
    file.write_text("\n".join(json.dumps({"text": ERROR, "causes": [c]}) for c in ("device-mismatch", "disk-full")))
    assert run("kb", "eval", str(file), "--need", "top1=0.5").exit_code == 0
    assert run("kb", "eval", str(file), "--need", "top1=0.6").exit_code == 1


def test_a_diagnosis_imports_nothing_heavy_and_opens_no_socket(engine):
    script = (
        "import sys, triage\n"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and sys.exit(event))\n"
        "triage.diagnose('loss is nan')\n"
        "print({'torch', 'sklearn', 'scipy', 'flask', 'pydantic', 'yaml', 'sqlalchemy'} & set(sys.modules))"
    )
    root = Path(triage.__file__).parent.parent
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).strip() == "set()"

import json
import os
import sys

import pytest
from click.testing import CliRunner

from triage import diagnose
from triage.cli.env import command
from triage.errors import TriageError
from triage.watch.context import environment_turns
from triage.watch.interpreter import interpreter_of, interpreter_rows
from triage.watch.machine import as_report, machine_rows

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in tools are shell scripts")


def install(site, name, version):
    folder = site / f"{name}-{version}.dist-info"
    folder.mkdir(parents=True)
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    return tmp_path / "site"


@pytest.fixture
def tool(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    def write(name, script, shebang="/bin/sh"):
        (tmp_path / name).write_text(f"#!{shebang}\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return write


def test_a_package_that_crashes_on_import_is_still_reported(site):
    install(site, "torch", "2.1.0")
    (site / "torch").mkdir()
    (site / "torch/__init__.py").write_text("import os; os.abort()")
    (site / "torch/version.py").write_text("cuda: Optional[str] = '12.1'\n")
    rows = dict(interpreter_rows(sys.executable))
    assert rows["torch"].startswith("2.1.0")
    assert rows["torch cuda build"] == "12.1"


def test_two_copies_show_and_a_half_removed_one_is_passed_over(site):
    install(site, "flash_attn", "2.5.0")
    install(site, "flash_attn", "2.7.0")
    (site / "peft-0.1.dist-info").mkdir()
    reported = dict(interpreter_rows(sys.executable))["flash-attn"]
    assert "2.5.0" in reported and "2.7.0" in reported


@pytest.mark.parametrize("python", ["/no/such/python", "true", ""])
def test_what_is_no_interpreter_is_refused(python):
    with pytest.raises(TriageError, match="--python"):
        interpreter_rows(python)


def test_gpus_and_driver_come_from_nvidia_smi(tool):
    card = "NVIDIA A100-SXM4-80GB, 535.104.05, 4 MiB, 81920 MiB"
    tool("nvidia-smi", f'if [ $# = 0 ]; then echo "| CUDA Version: 12.2 |"; else echo "{card}"; echo "{card}"; fi')
    expected = {
        "gpu": "NVIDIA A100-SXM4-80GB",
        "gpu count": "2",
        "driver": "535.104.05",
        "driver supports cuda": "12.2",
    }
    assert expected.items() <= dict(machine_rows()).items()


def test_a_broken_driver_is_quoted_rather_than_taken_for_no_gpu(tool):
    tool("nvidia-smi", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18")
    rows = dict(machine_rows())
    assert "version mismatch" in rows["nvidia-smi"]
    assert "gpu" not in rows


def test_a_launcher_leads_to_its_interpreter(tool):
    tool("torchrun", "", shebang=sys.executable)
    tool("train.sh", "")
    assert interpreter_of("torchrun") == sys.executable
    assert interpreter_of("train.sh") is None


def test_the_report_has_one_fact_a_line_and_no_secret(monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_secret")
    report = CliRunner().invoke(command, ["--python", sys.executable]).output
    as_json = json.loads(CliRunner().invoke(command, ["--python", sys.executable, "--json"]).output)
    assert [line.split(": ")[0] for line in report.splitlines()] == list(as_json)
    assert as_json["python"] == sys.version.split()[0]
    assert "hf_secret" not in report


def test_the_report_pasted_under_a_log_answers_what_it_can(tool):
    tool("nvidia-smi", "echo 'Tesla V100-SXM2-32GB, 535.104.05, 4 MiB, 32768 MiB'")
    facts = diagnose(f"loss is nan\n{as_report(machine_rows())}").facts
    assert (facts["gpu"], facts["gpus"]) == ("pre-ampere", "one")
    assert {"os", "container"} <= facts.keys()


def test_a_run_is_told_only_the_machine_facts_that_its_output_lacks(tool, site):
    install(site, "transformers", "4.44.0")
    tool("nvidia-smi", "for card in 0 1; do echo 'Tesla T4, 535.104.05, 4 MiB, 15360 MiB'; done")
    turns = environment_turns(diagnose("loss is nan on Windows"), sys.executable)
    assert [turn.get("asked") for turn in turns] == ["gpu", "container"]
    assert turns[0]["value"] == "pre-ampere"


def test_a_gpu_complaint_is_told_of_a_cpu_build_and_a_dead_driver(tool, site):
    install(site, "torch", "2.1.0+cpu")
    tool("nvidia-smi", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18")
    told = environment_turns(diagnose("torch.cuda.is_available() returns False"), sys.executable)[-1]["text"]
    assert "torch: 2.1.0+cpu" in told
    assert "version mismatch" in told


def test_a_run_on_another_machine_is_told_nothing_of_this_one():
    assert environment_turns(diagnose("loss is nan"), "/usr/bin/ssh") == []

"""What `triage run` says, and when."""

import os
import signal
import subprocess
import sys

import pytest

from triage.messages import say
from triage.watch.ending import last_words

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

PATIENCE = 300  # The first diagnosis builds the index.
TURNS_NAN = """
    for step in range(1, 61):
        print(f"step {step} loss: {2 / step if step < 30 else float('nan'):.4f}")
"""


def wait_for_notice(run, key="watch.nan"):
    assert run.stderr.readline() + run.stderr.readline() == f"\n{say(key, 'en')}\n".encode()


def test_a_failure_is_diagnosed_on_stderr(start):
    run = start("print('starting'); import timm_not_here")
    out, err = run.communicate(timeout=PATIENCE)
    assert (out, run.returncode) == (b"starting\n", 1)
    assert b"missing-package" in err.split(b"triage: ", 1)[1]


def test_the_diagnosis_comes_in_chinese_on_request(start):
    err = start("import timm_not_here", "--lang", "zh").communicate(timeout=PATIENCE)[1].decode()
    assert say("watch.failed", "zh", status=1) in err
    assert "missing-package" in err


@pytest.mark.parametrize(
    ("command", "status"), [([], -9), (["sh", "-c", f"exec 2>/dev/null; '{sys.executable}' train.py; exit $?"], 137)]
)
def test_a_silent_kill_points_to_host_memory(start, command, status):
    run = start("os.kill(os.getpid(), 9)", command=command)
    assert b"host-ram-exhausted" in run.communicate(timeout=PATIENCE)[1]
    assert run.returncode == status


def test_a_segmentation_fault_is_evidence(start):
    run = start("import resource; resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); os.kill(os.getpid(), 11)")
    assert b"Segmentation fault" in run.communicate(timeout=PATIENCE)[1]
    assert run.returncode == -signal.SIGSEGV


def test_a_windows_crash_is_worded_as_people_see_it():
    assert "-1073741819 (0xC0000005)" in last_words(0xC0000005)


def test_a_lasting_nan_is_announced_once_while_the_run_goes_on(start):
    run = start(TURNS_NAN + "    input()\n" + TURNS_NAN, stdin=subprocess.PIPE)
    wait_for_notice(run)
    assert run.poll() is None
    out, err = run.communicate(b"\n", timeout=PATIENCE)
    assert (out.count(b"\n"), run.returncode) == (120, 0)
    assert say("watch.nan", "en").encode() not in err
    assert b"step 30 loss: nan" in err


def test_one_nan_that_passes_is_not_announced(start):
    run = start("for step in range(1, 60): print(f'step {step} loss:', 'nan' if step == 9 else 2 / step)")
    assert run.communicate(timeout=PATIENCE)[1] == b""


def test_ctrl_c_after_a_nan_diagnoses_the_nan(start):
    run = start(TURNS_NAN + "    time.sleep(600)")
    wait_for_notice(run)
    os.killpg(run.pid, signal.SIGINT)
    err = run.communicate(timeout=PATIENCE)[1]
    assert b"step 30 loss: nan" in err
    assert b"stopped-from-outside" not in err
    assert run.returncode == -signal.SIGINT


def test_stop_on_nan_ends_the_python_under_a_shell_script(start, tmp_path):
    script = (
        "    signal.signal(15, lambda *_: sys.exit(open('ended', 'w').close()))" + TURNS_NAN + "    time.sleep(600)"
    )
    run = start(script, "--stop-on-nan", command=["sh", "-c", f"'{sys.executable}' train.py; echo next"])
    out, err = run.communicate(timeout=PATIENCE)
    assert run.returncode == 3
    assert (tmp_path / "ended").exists()
    assert b"next" not in out
    assert b"step 30 loss: nan" in err


def test_a_fault_in_triage_leaves_the_run_and_its_status_alone(start):
    sabotage = "import triage, triage.paste; triage.diagnose = triage.paste.NanWatch.feed = lambda *a, **k: 1 / 0"
    run = start(TURNS_NAN + "    sys.exit(7)", "--stop-on-nan", prelude=sabotage)
    out, err = run.communicate(timeout=PATIENCE)
    assert (out.count(b"\n"), run.returncode) == (60, 7)
    assert say("watch.fault", "en", reason="ZeroDivisionError").encode() in err
    assert b"Traceback" not in err


def test_a_good_curve_before_a_silent_failure_is_not_called_healthy(start):
    run = start("for step in range(1, 60): print(f'step {step} loss: {2 / step:.4f}')\nsys.exit(1)")
    assert run.communicate(timeout=PATIENCE)[1].decode().splitlines()[-1] == say("watch.nothing-found", "en")


def test_an_open_question_leaves_the_output_in_a_private_file(start, tmp_path):
    out, err = start(TURNS_NAN).communicate(timeout=PATIENCE)
    [log] = tmp_path.glob("triage-*.log")
    assert f"triage chat {log}".encode() in err
    assert (log.read_bytes(), log.stat().st_mode & 0o777) == (out, 0o600)

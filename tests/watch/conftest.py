import os
import signal
import subprocess
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def start(tmp_path: Path) -> Iterator[Callable[..., subprocess.Popen[bytes]]]:
    """Start `triage run` on a Python script, in a process group of its own, as a shell would."""
    started = []

    def start(
        script: str = "", *options: str, command: Sequence[str] = (), prelude: str = "", **popen: Any
    ) -> subprocess.Popen[bytes]:
        (tmp_path / "train.py").write_text("import os, signal, sys, time\n" + textwrap.dedent(script))
        # A test runner in the background has Ctrl-C ignored, which its children would inherit.
        launcher = f"import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n{prelude}\n"
        launcher += "import runpy\nrunpy.run_module('triage', run_name='__main__')"
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
        defaults = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
            "env": environment
            | {"PYTHONPATH": str(ROOT), "LC_ALL": "C.UTF-8", "COLUMNS": "200", "TMPDIR": str(tmp_path)},
        }
        words = [sys.executable, "-c", launcher, "run", *options, "--", *(command or [sys.executable, "train.py"])]
        started.append(subprocess.Popen(words, cwd=tmp_path, start_new_session=True, **defaults | popen))
        return started[-1]

    yield start
    for process in started:
        with suppress(ProcessLookupError), process:
            os.killpg(process.pid, signal.SIGKILL)

import os
import subprocess
import sys
from pathlib import Path

import triage


def test_the_tuning_of_a_diagnosis_does_not_reach_a_watched_run():
    script = "import os; print('threads', os.environ.get('OMP_NUM_THREADS'), os.environ.get('OPENBLAS_NUM_THREADS'))"
    done = subprocess.run(
        [sys.executable, "-m", "triage", "run", "--", sys.executable, "-c", script],
        env={name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")},
        cwd=Path(triage.__file__).parent.parent,
        capture_output=True,
        check=True,
    )
    assert b"threads None None" in done.stdout

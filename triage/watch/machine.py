"""What the machine offers a training run, as `name: value` rows. What cannot be read is left out."""

import os
import platform
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

Row = tuple[str, str]

# nvidia-smi hangs when a GPU has fallen off the bus.
TOOL_SECONDS = 10.0
GIB = 1 << 30
CONTAINER_MARKERS = ("/.dockerenv", "/run/.containerenv", "/.singularity.d")
CONTAINER_VARIABLES = ("KUBERNETES_SERVICE_HOST", "container")
MEMORY_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
# Named one by one: a report gets pasted in public, and other variables hold tokens.
VARIABLES = ("CUDA_VISIBLE_DEVICES", "PYTORCH_CUDA_ALLOC_CONF", "NCCL_P2P_DISABLE", "NCCL_IB_DISABLE")


def machine_rows() -> list[Row]:
    system = platform.system()
    contained = any(map(os.path.exists, CONTAINER_MARKERS)) or any(map(os.environ.get, CONTAINER_VARIABLES))
    return [
        ("os", "macOS" if system == "Darwin" else system),
        ("machine", platform.machine()),
        *([("glibc", version)] if (version := platform.libc_ver()[1]) else []),
        ("container", "yes" if contained else "no"),
        *_gpu_rows(),
        *_compiler_rows(),
        *_space_rows(),
        *((name, repr(os.environ[name])) for name in VARIABLES if name in os.environ),
    ]


def as_report(rows: Iterable[Row]) -> str:
    return "\n".join(f"{name}: {value}" for name, value in rows)


def _ask(*command: str) -> tuple[bool, str]:
    """Whether a tool succeeded, and what it said."""
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", timeout=TOOL_SECONDS
        )
    except subprocess.TimeoutExpired:
        return False, f"no answer in {TOOL_SECONDS:.0f} s"
    except OSError:
        return False, ""
    return done.returncode == 0, done.stdout.strip() or done.stderr.strip()


def _gpu_rows() -> Iterator[Row]:
    if (platform.system(), platform.machine()) == ("Darwin", "arm64"):
        yield "gpu", "Apple silicon"
    elif shutil.which("nvidia-smi"):
        yield from _nvidia_rows()
    elif shutil.which("rocm-smi"):
        yield "gpu", "AMD (ROCm)"
    elif shutil.which("npu-smi"):
        yield "gpu", "Ascend NPU"
    else:
        yield "gpu", "none"


def _nvidia_rows() -> Iterator[Row]:
    fields = ("name", "driver_version", "memory.used", "memory.total")
    worked, answer = _ask("nvidia-smi", f"--query-gpu={','.join(fields)}", "--format=csv,noheader")
    cards = [cells for line in answer.splitlines() if len(cells := line.split(", ")) == len(fields)]
    if not worked or not cards:
        yield "nvidia-smi", answer.partition("\n")[0] or "failed"  # The driver's complaint is the evidence.
        return
    yield "gpu", ", ".join(dict.fromkeys(card[0] for card in cards))
    yield "gpu count", str(len(cards))
    yield "gpu memory in use", ", ".join(f"{used} of {total}" for _, _, used, total in cards)
    yield "driver", cards[0][1]
    if newest := re.search(r"CUDA Version: *([\d.]+)", _ask("nvidia-smi")[1]):
        yield "driver supports cuda", newest[1]


def _compiler_rows() -> Iterator[Row]:
    if release := re.search(r"release ([\d.]+)", _ask("nvcc", "--version")[1]):
        yield "nvcc", release[1]


def _space_rows() -> Iterator[Row]:
    import psutil

    limits = [psutil.virtual_memory().total]
    for path in MEMORY_LIMITS:
        with suppress(OSError, ValueError):  # The file reads "max" when there is no limit.
            limits.append(int(Path(path).read_text()))
    yield "ram", _size(min(limits))
    with suppress(OSError):
        yield "shared memory", _size(shutil.disk_usage("/dev/shm").total)
    with suppress(OSError):
        yield "free disk", _size(shutil.disk_usage(".").free)
    with suppress(OSError):
        yield "free temp", _size(shutil.disk_usage(tempfile.gettempdir()).free)


def _size(count: int) -> str:
    return f"{count / GIB:.1f} GiB" if count >= GIB else f"{count >> 20} MiB"

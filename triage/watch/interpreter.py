"""What a Python environment holds, read from its files: a broken package is never imported."""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.metadata import Distribution, distributions
from pathlib import Path

from triage.errors import TriageError
from triage.watch.machine import TOOL_SECONDS, Row

# All that the other interpreter runs. It suits Python 2.7 too, and imports nothing that a project could shadow.
MARK = "--search-path--"
PROBE = f"import sys; print('\\n'.join(['', '{MARK}', sys.version.split()[0]] + sys.path))"
PYTHON_NAME = re.compile(r"(python|pypy)[\d.]*[tw]?(\.exe)?", re.IGNORECASE)
PACKAGES = re.compile(
    r"torch(vision|audio|-npu)?|triton|(pytorch-)?lightning|transformers|tokenizers|accelerate|datasets|peft|trl"
    r"|huggingface-hub|safetensors|diffusers|deepspeed|bitsandbytes|flash-attn|xformers|apex|vllm|unsloth|ultralytics"
    r"|mm(cv|cv-full|engine|det)|tensorflow(-gpu|-cpu|-macos|-metal)?|(tf-)?keras|jax(lib)?|paddlepaddle(-gpu)?"
    r"|mxnet(-cu\d+)?|mindspore|numpy|protobuf|opencv(-contrib)?-python(-headless)?"
    r"|nvidia-(cuda-runtime|cudnn|nccl)(-cu\d+)?"
)
# Where a framework writes down the CUDA that it was built for.
CUDA_BUILDS = {
    "torch": ("torch/version.py", r"(?m)^cuda\b[^=\n]*= *['\"]([\d.]+)"),
    "tensorflow": ("tensorflow/python/platform/build_info.py", r"cuda_version['\"][,:] *['\"]([\d.]+)"),
    "paddlepaddle-gpu": ("paddle/version/__init__.py", r"(?m)^cuda_version *= *['\"]([\d.]+)"),
}
SHEBANG_BYTES = 512


def default_interpreter() -> str | None:
    """The `python` of the user's shell. Ours is usually in an environment of its own."""
    return shutil.which("python") or shutil.which("python3")


def interpreter_of(program: str) -> str | None:
    """The Python behind a command: itself, or the one on the first line of a launcher such as torchrun."""
    path = shutil.which(program)
    if path is None or PYTHON_NAME.fullmatch(Path(path).name):
        return path
    with suppress(OSError, ValueError), Path(path).open("rb") as script:
        first = script.readline(SHEBANG_BYTES)
        for word in shlex.split(os.fsdecode(first[2:])) if first.startswith(b"#!") else ():
            if PYTHON_NAME.fullmatch(Path(word).name):
                return shutil.which(word)
    return None


def interpreter_rows(python: str) -> list[Row]:
    try:
        done = subprocess.run(
            [python, "-c", PROBE],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TOOL_SECONDS,
            env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise TriageError("interpreter-unusable", python=python) from error
    lines = done.stdout.decode(errors="replace").splitlines()
    if done.returncode != 0 or MARK not in lines[:-1]:
        raise TriageError("interpreter-unusable", python=python)
    version, *search_path = lines[lines.index(MARK) + 1 :]
    return [("python", version), *_package_rows(search_path)]


def _package_rows(search_path: Sequence[str]) -> Iterator[Row]:
    found: dict[str, list[Distribution]] = {}
    for package in distributions(path=list(dict.fromkeys(search_path))):
        with suppress(Exception):  # A half-removed package has unreadable metadata, or none.
            metadata = package.read_text("METADATA") or package.read_text("PKG-INFO") or package.read_text("")
            name = re.sub(r"[-_.]+", "-", package.name).lower() if metadata else ""
            if PACKAGES.fullmatch(name) and package.version:
                found.setdefault(name, []).append(package)
    for name, copies in sorted(found.items()):
        first, *others = dict.fromkeys(copy.version for copy in copies)
        yield name, f"{first} (also installed: {', '.join(others)})" if others else first
        if name in CUDA_BUILDS:
            file, pattern = CUDA_BUILDS[name]
            with suppress(OSError):
                if build := re.search(pattern, Path(str(copies[0].locate_file(file))).read_text("latin-1")):
                    yield f"{name} cuda build", build[1]

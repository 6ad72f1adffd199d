import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest

import triage
from triage.index import cache
from triage.index.build import build_index
from triage.knowledge.load import load
from triage.knowledge.locations import shipped

OPEN = "import sys, pathlib; from triage.index import cache; {}; " + (
    "print(cache.open_index([pathlib.Path(sys.argv[1])]).version)"
)


@pytest.fixture
def kb(tmp_path, monkeypatch):
    """A few pages, so that a build is quick."""
    folder = tmp_path / "kb"
    shutil.copytree(shipped("kb"), folder, ignore=shutil.ignore_patterns("causes", "cases", "phrasings"))
    shutil.copytree(shipped("kb") / "causes/memory", folder / "causes/memory")
    monkeypatch.setenv("TRIAGE_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    return folder


@pytest.fixture
def builds(monkeypatch):
    calls, build = [], cache._build
    monkeypatch.setattr(cache, "_build", lambda *arguments: calls.append(1) or build(*arguments))
    return calls


def start(kb, setup="pass"):
    command = [sys.executable, "-c", OPEN.format(setup), str(kb)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(triage.__file__).parent.parent)


def test_the_second_opening_reads_the_cache(kb, builds):
    assert cache.open_index([kb]).knowledge == cache.open_index([kb]).knowledge
    assert len(builds) == 1


def test_the_cache_gives_back_what_was_built(kb):
    opened = cache.open_index([kb])
    built = build_index(load([kb]), opened.encoder, opened.version)
    vector = opened.encoder.encode(["no space left on device"])[0]
    assert opened.knowledge == built.knowledge
    assert opened.nearest_cases(vector, 5) == built.nearest_cases(vector, 5)
    assert np.array_equal(opened.lexical.cosines("no space left"), built.lexical.cosines("no space left"))


def test_an_edited_page_rebuilds_the_index(kb):
    before = cache.open_index([kb])
    page = kb / "causes/memory/disk-full.md"
    page.write_text(page.read_text("utf-8").replace("# en: ", "# en: Edited: "), "utf-8")
    after = cache.open_index([kb])
    assert after.version != before.version
    assert after.knowledge.causes["disk-full"].pages["en"].title.startswith("Edited")


@pytest.mark.parametrize("spoil", [lambda data: b"", lambda data: data[:-9], lambda data: data[:-9] + b"x" * 9])
def test_a_corrupt_cache_is_rebuilt(kb, builds, tmp_path, spoil):
    cache.open_index([kb])
    (file,) = (tmp_path / "cache").glob("*.index")
    sound = file.read_bytes()
    file.write_bytes(spoil(sound))
    cache.open_index([kb])
    assert (len(builds), file.read_bytes()) == (2, sound)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no spare folder")
def test_an_unwritable_home_falls_back_to_the_temporary_folder(kb, builds, tmp_path):
    (tmp_path / "cache").write_text("a file, so that not even root can make the folder")
    cache.open_index([kb])
    cache.open_index([kb])
    assert len(builds) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no spare folder")
def test_with_nowhere_safe_to_write_it_works_from_memory(kb, tmp_path):
    (tmp_path / "cache").write_text("")
    open_to_all = tmp_path / "temporary" / f"triage-{os.getuid()}"
    open_to_all.mkdir()
    open_to_all.chmod(0o777)
    assert "disk-full" in cache.open_index([kb]).knowledge.causes
    assert not list(open_to_all.iterdir())


def test_two_first_runs_at_once_share_one_build(kb, tmp_path):
    announce = "build = cache._build; cache._build = lambda *a: print('built') or build(*a)"
    outputs = [process.communicate()[0].split() for process in [start(kb, announce), start(kb, announce)]]
    assert sorted(map(len, outputs)) == [1, 2]
    assert outputs[0][-1] == outputs[1][-1]


def test_a_kill_in_the_middle_of_the_write_leaves_nothing_in_the_way(kb, tmp_path):
    die = "import os; pathlib.Path.write_bytes = lambda path, data: (path.write_text('half'), os._exit(9))"
    killed = start(kb, die)
    killed.communicate()
    assert killed.returncode == 9
    assert not list((tmp_path / "cache").glob("*.index"))
    assert "disk-full" in cache.open_index([kb]).knowledge.causes

import os

import pytest

from triage.index import version
from triage.index.version import content_hash, current_version


@pytest.fixture
def page(tmp_path):
    (tmp_path / "kb").mkdir()
    (tmp_path / "kb/page.md").write_text("one")
    return tmp_path / "kb/page.md"


@pytest.fixture
def settled(monkeypatch):
    monkeypatch.setattr(version, "_SETTLED_SECONDS", float("-inf"))


def test_untouched_files_are_not_read_again(page, tmp_path, settled, monkeypatch):
    first = current_version([page.parent], tmp_path / "memo")
    monkeypatch.setattr(version, "content_hash", lambda _: pytest.fail("hashed again"))
    assert current_version([page.parent], tmp_path / "memo") == first


def test_an_edit_of_the_same_size_is_noticed(page, tmp_path, settled):
    os.utime(page, (1, 1))
    before = current_version([page.parent], tmp_path / "memo")
    page.write_text("two")
    assert before != current_version([page.parent], tmp_path / "memo") == content_hash([page.parent])


def test_the_times_of_a_file_just_written_are_not_trusted(page, tmp_path, monkeypatch):
    monkeypatch.setattr(version.time, "time", lambda: page.stat().st_ctime + 1)
    current_version([page.parent], tmp_path / "memo")
    assert not (tmp_path / "memo").exists()


@pytest.mark.parametrize("spoil", [lambda data: b"", lambda data: data[:-5], lambda data: b"\xff" + data[1:]])
def test_a_spoilt_memo_is_ignored(page, tmp_path, settled, spoil):
    memo = tmp_path / "memo"
    first = current_version([page.parent], memo)
    memo.write_bytes(spoil(memo.read_bytes()))
    assert current_version([page.parent], memo) == first

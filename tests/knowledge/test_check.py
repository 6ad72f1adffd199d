import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from triage.errors import TriageError
from triage.knowledge.check import check
from triage.knowledge.load import load
from triage.knowledge.locations import shipped
from triage.knowledge.patterns import holds
from triage.knowledge.placeholders import fill
from triage.knowledge.threads import is_reserved, thread_key

PAGE = """---
id: lost-shard
symptoms: {crash: common}
facts:
  gpus: {many: for}
signatures:
  - names: 'shard (?P<shard>\\d+) is lost'
    samples: ['shard 3 is lost']
    near_misses: ['shard 3 is fine']
---

# en: A shard is lost

## Why it happens

It was deleted.

## Check

List shard <<shard|N>>.

## Fixes

1. [pytorch] Copy it back:

   ```python
   # a comment, not a heading
   restore(<<shard|0>>)
   ```

# zh: 分片丢了

## 原因

被删了。

## 检查

看一下。

## 修复

1. [pytorch] 拷回来。
"""
CASE = {
    "source": "https://github.com/someone/trainer/issues/1",
    "lang": "en",
    "text": "shard 3 is lost",
    "causes": ["lost-shard"],
    "title": {"en": "Lost", "zh": "丢了"},
    "fix": {"en": "Copied it", "zh": "拷回来"},
    "established": "confirmed",
    "symptom": "crash",
}


@pytest.fixture
def lint(tmp_path):
    (tmp_path / "facts").mkdir()
    for name in ("symptoms.yaml", "facts/setup.yaml", "facts/observations.yaml"):
        (tmp_path / name).write_bytes((shipped("kb") / name).read_bytes())
    (tmp_path / "causes/data").mkdir(parents=True)
    folder = tmp_path / "cases" / ("reserved" if is_reserved(CASE["source"]) else "")
    folder.mkdir(parents=True)

    def run(page=PAGE, cases=(CASE,)):
        (tmp_path / "causes/data/lost-shard.md").write_text(page, "utf-8")
        (folder / "threads.jsonl").write_text("\n".join(map(json.dumps, cases)), "utf-8")
        return [f"{p.place.path.name}:{p.place.line}: {p.message}" for p in check([tmp_path])[1]]

    return run


def test_a_sound_page_and_case_pass(lint):
    assert lint() == []


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("'shard 3 is lost'", "'shard three is lost'", "lost-shard.md:7: misses its sample"),
        ("is fine", "is lost", "lost-shard.md:7: matches its near miss"),
        ("is lost'\n    samples", "(?!x)'\n    samples", "lost-shard.md:7: not an RE2 pattern"),
        ("{crash: common}", "{crush: common}", "lost-shard.md:3: no symptom is called crush"),
        ("{crash: common}", "{crash: often}", "lost-shard.md:3: symptoms.crash"),
        ("{many: for}", "{lots: for}", "lost-shard.md:5: no value of gpus is called lots"),
        ("{many: for}", "{many: for, many: against}", "lost-shard.md:5: the key many appears twice"),
        ("id: lost-shard", "id: other", "lost-shard.md:2: the id other"),
        ("id: lost-shard", "id: lost-shard\nparent: nobody", "the parent nobody"),
        ("restore(<<shard|0>>)", "restore(", "lost-shard.md:26: this python block does not parse"),
        ("<<shard|N>>", "<<rank|N>>", "lost-shard.md:20: no signature of this page captures rank"),
        ("## 检查", "## 看看", "the zh page needs exactly these sections"),
        ("[pytorch] 拷回来", "拷回来", "the same fixes"),
        ("It was deleted.", "Ask someone@example.org.", "lost-shard.md:16: holds an e-mail address"),
        ("facts:", "facts: [", "not valid YAML"),
    ],
)
def test_a_fault_in_a_page_is_named_with_its_line(lint, old, new, expected):
    assert any(expected in problem for problem in lint(PAGE.replace(old, new)))


def test_a_thread_is_a_duplicate_even_under_a_new_owner(lint):
    moved = CASE | {"source": "https://github.com/new-owner/Trainer/issues/1#issuecomment-5"}
    assert lint(cases=[CASE, moved]) == ["threads.jsonl:2: duplicate of the thread at threads.jsonl:1"]


def test_an_email_address_in_a_case_is_rejected(lint):
    assert lint(cases=[CASE | {"text": "mail someone@example.org"}]) == ["threads.jsonl:1: holds an e-mail address"]


def test_a_case_in_the_wrong_half_of_the_split_is_rejected(lint):
    addresses = (f"https://github.com/someone/trainer{n}/issues/1" for n in range(99))
    other = next(address for address in addresses if is_reserved(address) != is_reserved(CASE["source"]))
    assert "reserved one" in lint(cases=[CASE | {"source": other}])[0]


def test_loading_a_broken_folder_is_one_clear_error(lint, tmp_path):
    lint("no front matter")
    with pytest.raises(TriageError, match=r"lost-shard\.md:1: a page starts with front matter"):
        load([tmp_path])


def test_reserved_threads_never_reach_the_index(engine):
    reserved = {thread_key(case.source) for case in load([shipped("kb")]).reserved}
    assert len(reserved) >= 200
    assert reserved.isdisjoint(thread_key(case.source) for case in engine.knowledge.cases)


@pytest.mark.parametrize(
    ("when", "expected"),
    [("a > b", True), ("a > 3 * b", False), ("a == 2147483648 and b != 0", True), ("missing == 0", False)],
)
def test_conditions_compare_sizes_across_units(when, expected):
    assert holds(when, {"a": "2.00 GiB", "b": "900 MiB"}) is expected


@settings(derandomize=True, max_examples=200)
@given(st.text(), st.sampled_from(";|&$`'\"<>\n\x1b"), st.text())
def test_a_captured_value_never_carries_shell_syntax_into_advice(before, special, after):
    assert fill("pip install <<module|PACKAGE>>", {"module": before + special + after}) == "pip install PACKAGE"

import json

import pytest

from triage.answer.drafts import resolving_reply
from triage.team import library
from triage.team.threads import read_threads

OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
ADVICE = "Set the batch size to 8 and use gradient accumulation."


def issue(number, *comments):
    said = [{"author": {"login": name}, "body": body, "authorAssociation": "NONE"} for name, body in comments]
    url = f"https://example.org/issues/{number}"
    return {"url": url, "title": "Out of memory", "body": OOM, "author": {"login": "ana"}, "comments": said}


@pytest.mark.parametrize(
    ("thread", "fix"),
    [
        (f"[ana] {OOM}\n[bo] Try empty_cache.\n[ana] Still fails.\n[cy] {ADVICE}\n[ana] That worked, thanks", ADVICE),
        (f"[ana]\n{OOM}\n\n[cy]\n{ADVICE}\n[ana]\nThanks, solved.\n[di]\nSame problem here", ADVICE),
        (f"[小李] {OOM}\n[老王] 什么卡？\n[小李] 已解决，原因是没加 no_grad", "已解决，原因是没加 no_grad"),
        (f"[小李] {OOM}\n[老王] 把 batch 改成 8 试试\n[小李] 好了，谢谢\n[小张] 同问", "把 batch 改成 8 试试"),
        (f"[ana] {OOM}\n[cy] {ADVICE}\n\nOn Mon, 3 Jun 2024, ana wrote:\n> {OOM}\n[ana] fixed", ADVICE),
        (f"[ana] {OOM}\n[cy] {ADVICE}\n------ 原始邮件 ------\n发件人: ana\n{OOM}", ADVICE),
        (f"It works now!\n\nOn Tuesday, cy wrote:\n> {ADVICE}\n>\n> On Monday, ana wrote:\n>> {OOM}", ADVICE),
        (f"[ana] {OOM}\n[bo] Try empty_cache.\n[ana] It didn't help.\n[cy] Have you solved it?", ""),
    ],
)
def test_the_problem_and_the_resolving_reply_are_found(thread, fix):
    turns = read_threads(thread)[0].turns
    assert (turns[0].text, resolving_reply(turns)) == (OOM, fix)


def test_a_logs_brackets_are_not_turns():
    log = "[rank0]: Traceback\n[INFO] start\n[2024-01-02 10:00] x\n[W socket.cpp:1] y\n```\n[trainer] z\n```"
    (thread,) = read_threads(f"[ana] see\n{log}\n[bo] ok")
    assert [turn.author for turn in thread.turns] == ["ana", "bo"]


def test_issues_become_drafts_once_even_after_one_is_turned_down(cli, tmp_path, engine):
    solved = [("cy", ADVICE), ("ana", "Thanks, that worked"), ("github-actions", "Set to stale because it is old")]
    (file := tmp_path / "issues.json").write_text(json.dumps([issue(1, *solved), issue(2, *solved), issue(3)]))
    assert "New drafts: 2. Imported before: 0. With no resolving reply: 1." in cli("import", file).stdout
    first, second = library.everything()
    assert (first.draft, first.fix, first.source) == (True, ADVICE, "https://example.org/issues/1")
    assert engine.knowledge.causes[first.cause].family == "memory"
    cli("cases", "delete", second.id)
    cli("cases", "accept", "--all")
    assert "New drafts: 0. Imported before: 2." in cli("import", file).stdout
    assert [(case.id, case.draft) for case in library.everything()] == [(first.id, False)]


@pytest.mark.parametrize("content", ["[{", '[{"title": "no body"}]', '[{"body": 1, "comments": 2}]', "just words", ""])
def test_a_file_that_holds_no_threads_is_named(cli, tmp_path, content):
    (file := tmp_path / "bad.txt").write_text(content)
    result = cli("import", file)
    assert (result.exit_code, "bad.txt" in result.stderr) == (2, True)

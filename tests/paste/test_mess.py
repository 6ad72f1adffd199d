import gzip
import html
import io
import json
from collections.abc import Callable

import pytest

from triage.errors import TriageError
from triage.paste import fold, read_paste

CLEAN = """训练到一半损失突然变成nan，换了学习率也没有用，请问是什么原因
Epoch 3 step 100 loss: 0.5213 acc: 0.8125 lr: 0.001
Epoch 3 step 200 loss: 0.5177 acc: 0.8203 lr: 0.001
Epoch 3 step 300 loss: 0.5190 acc: 0.8164 lr: 0.001
Epoch 3 step 400 loss: nan acc: 0.1016 lr: 0.001
Traceback (most recent call last):
  File "/srv/projects/segmentation/experiments/baseline/with/a/rather/long/path/to/tools/train.py", line 88, in <module>
    score = evaluate(model, loader)
  File "/srv/projects/segmentation/metrics.py", line 12, in evaluate
    return roc_auc_score(labels, outputs)
ValueError: Input contains NaN, infinity or a value too large for dtype('float32'), which cannot be ranked at all."""


def each(change: Callable[[int, str], str]) -> str:
    return "\n".join(change(number, line) for number, line in enumerate(CLEAN.split("\n"), 1))


def wrapped(line: str, width: int, joint: str) -> str:
    return joint.join(line[at : at + width] for at in range(0, len(line), width))


FORMS: dict[str, str | bytes] = {
    "windows": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "utf-32": CLEAN.encode("utf-32"),
    "gbk": CLEAN.encode("gbk"),
    "gzip": gzip.compress(CLEAN.encode("utf-8-sig")),
    "gzip members": gzip.compress(CLEAN[:99].encode()) + gzip.compress(CLEAN[99:].encode()),
    "gzip still being written": gzip.compress(CLEAN.encode())[:-8],
    "truncated in use": b"\0" * 5000 + CLEAN.encode(),
    "carriage returns": CLEAN.replace("\n", "\r"),
    "colours and titles": each(lambda n, line: f"\x1b]0;title\x07\x1b[1;32m{line}\x1b[0m"),
    "stacked prefixes": each(lambda n, line: f"> web_1  | 2024-05-06T07:08:09.123456789Z [rank2]: {line}"),
    "ray": each(lambda n, line: f"(Worker pid=12) {line}"),
    "editor": each(lambda n, line: f"{n + 40} {wrapped(line, 90, '   ')}"),
    "terminal": each(lambda n, line: wrapped(line, 80, "\n")),
    "no indent": each(lambda n, line: line.strip() + "\n"),
    "one line": " ".join(CLEAN.split()),
    "template": f"### 🐛 Describe the bug\n<!-- be brief -->\n```python\n{CLEAN}\n```\n### Versions\n_No response_",
    "html": html.escape(html.escape(CLEAN)).replace(" ", "&nbsp;"),
    "json": json.dumps({"output": CLEAN}),
    "docker's json": each(lambda n, line: json.dumps({"log": line + "\n", "stream": "stdout"})),
    "bar": "  0%|  | 0/9 [00:00<?, ?it/s]\r 11%|█ | 1/9 [00:01<00:08,  1.00it/s]" + CLEAN,
    "twice": f"{CLEAN}\n\n{CLEAN}\n",
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_the_wrapping_changes_nothing(form: str | bytes) -> None:
    clean, messy = read_paste(CLEAN), read_paste(form)
    assert [(line.kind, line.text) for line in messy.lines] == [(line.kind, line.text) for line in clean.lines]
    assert [error.message for error in messy.errors] == [CLEAN.rpartition("\n")[2]]
    assert ([shape.id for shape in messy.shapes], messy.lang) == (["nan-sudden"], "zh")


def test_words_between_metric_lines_stay_apart_when_line_breaks_are_lost() -> None:
    paste = read_paste("step 1 loss 2.5 corrupt image was skipped step 2 loss 2.4 step 3 loss 2.3")
    assert [line.kind == "metric" for line in paste.lines] == [True, False, True, True]


def test_each_line_has_its_kind() -> None:
    kinds = ["prose", *["metric"] * 4, "frame", "frame", "source", "frame", "source", "error"]
    assert [line.kind for line in read_paste(CLEAN).lines] == kinds


def test_a_rejoined_line_has_the_number_where_it_starts() -> None:
    assert read_paste(FORMS["terminal"]).errors[0].line.number == 12


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("訓練的時候損失一直沒有下降，請問這是什麼問題，已經試過很多種方法", "big5"),
        ("Le modèle a été entraîné, mais la perte reste très élevée après une journée", "cp1252"),
    ],
)
def test_other_legacy_encodings_are_read(text: str, encoding: str) -> None:
    assert read_paste(text.encode(encoding)).lines[0].text == text


def test_one_log_may_mix_utf8_and_gbk() -> None:
    paste = read_paste("开始训练模型\n".encode() + "系统找不到指定的路径。".encode("gbk"))
    assert [line.text for line in paste.lines] == ["开始训练模型", "系统找不到指定的路径。"]


def test_folding_gives_simplified_narrow_text() -> None:
    assert fold(" 記憶體不足，\n損失變成ＮａＮ　了 文件") == "内存不足, 损失变成NaN 了 文件"


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("why does it say this?\nOSError: [WinError 1455] 页面文件太小，无法完成操作。", "en"),
        ("报错 element 0 of tensors does not require grad and does not have a grad_fn", "zh"),
        ("KeyError: 'x'", "en"),
    ],
)
def test_the_language_is_that_of_the_persons_own_words(text: str, lang: str) -> None:
    assert read_paste(text).lang == lang


def notebook(*outputs: dict[str, object]) -> str:
    return json.dumps({"cells": [{"cell_type": "code", "source": ["go()"], "outputs": [out]} for out in outputs]})


def test_a_notebooks_outputs_are_read_by_cell() -> None:
    table = "<progress></progress><tr><th>Step</th><th>Training Loss</th></tr><tr><td>1</td><td>nan</td></tr>"
    paste = read_paste(
        notebook(
            {"output_type": "display_data", "data": {"text/html": [table], "image/png": "AAAA"}},
            {"output_type": "error", "traceback": ["\x1b[31m-----", "\x1b[31mKeyError\x1b[0m: 'x'"]},
        ),
        source="a.ipynb",
    )
    assert (paste.curves[0].source, paste.shapes[0].id) == ("a.ipynb, cell 1", "nan-from-start")
    assert (paste.errors[0].line.source, paste.errors[0].line.number) == ("a.ipynb, cell 2", 2)


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        ("", "empty", "empty"),
        (" \n\x1b[0m\t", "empty", "empty"),
        (b"PK\x03\x04" + bytes(26) + b"archive/data.pkl", "binary", "checkpoint"),
        (b"\x80\x02\x8a\nl\xfc", "binary", "checkpoint"),
        (b'\x40\0\0\0\0\0\0\0{"weight":', "binary", "checkpoint"),
        (b"GGUF\x03\0\0\0", "binary", "checkpoint"),
        (b"\x89HDF\r\n\x1a\n", "binary", "checkpoint"),
        (b"\x89PNG\r\n\x1a\n", "binary", "image"),
        (bytes(range(256)) * 4, "binary", "plain text"),
        (b"\x1f\x8b" + b"broken" * 9, "damaged-gzip", "damaged"),
        (notebook({"output_type": "stream", "text": []}), "notebook-without-output", "no saved"),
        (b"x" * 5000, "too-large", "4 KB"),
        (gzip.compress(b"x" * 5000), "too-large", "decompression"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_reason(data: str | bytes, code: str, words: str) -> None:
    with pytest.raises(TriageError) as refusal:
        read_paste(data, max_bytes=4096)
    assert refusal.value.code == code
    assert words in refusal.value.message("en")
    assert refusal.value.message("zh") != refusal.value.message("en")


def test_a_sentence_about_a_binary_format_is_text() -> None:
    assert read_paste("GGUF file will not load \ud800").lines[0].kind == "prose"


def test_progress_counts_up_to_the_whole_input() -> None:
    seen: list[int] = []
    read_paste(io.BytesIO(b"waiting for data\n" * 40000), progress=seen.append)
    assert len(seen) > 1 and seen == sorted(seen) and seen[-1] == 680000

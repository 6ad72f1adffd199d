import json
from dataclasses import asdict

from hypothesis import given, settings
from hypothesis import strategies as st

from triage.errors import TriageError
from triage.messages import LANGUAGES, say
from triage.paste import fold, mask, read_paste, sparkline

seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)

numbers = st.floats() | st.floats(0, 3) | st.sampled_from([0.0, 0.6931])
names = st.sampled_from(["loss", "val_loss", "acc", "lr", "grad_norm", "loss_scale", "损失"])
metric_lines = st.builds("step {} {}: {}".format, st.integers(0, 999), names, numbers)
other_lines = st.sampled_from(
    [
        "",
        "Traceback (most recent call last):",
        '  File "train.py", line 3, in main',
        "    loss.backward()",
        "RuntimeError: it broke",
        "报错 KeyError: 'x'",
        "Killed",
        "why does my run stop?",
        "epoch,loss",
        "3,0.5",
        " 5%|█| 5/99 [00:01<00:09, loss=0.5]\rdone",
    ]
)
logs = st.lists(metric_lines | other_lines, min_size=1, max_size=40)


@seeded
@given(st.binary() | st.text(st.characters()) | st.builds(str.join, st.text(max_size=2), logs))
def test_any_input_gives_a_paste_or_a_clear_refusal(data: bytes | str) -> None:
    try:
        paste = read_paste(data)
    except TriageError as refusal:
        assert all(refusal.message(lang) for lang in LANGUAGES)
        return
    json.dumps(asdict(paste), allow_nan=False, ensure_ascii=False).encode()
    assert all(1 <= line.number <= paste.line_count and "\x1b" not in line.text for line in paste.lines)
    assert all(0 < len(sparkline(curve, 20)) <= 20 for curve in paste.curves)
    assert all(say(f"shape.{shape.id}", "zh", curve=shape.curve, **dict(shape.values)) for shape in paste.shapes)


@seeded
@given(logs, st.sampled_from(["", "[rank1]: ", "> ", "\x1b[31m"]), st.sampled_from(["\n", "\r\n", "\n\n"]))
def test_every_quoted_line_number_points_at_its_text(lines: list[str], prefix: str, joint: str) -> None:
    text = joint.join(prefix + line for line in ["started", *lines])
    paste, given_lines = read_paste(text), text.split("\n")
    cited = [error.line for error in paste.errors] + [line for shape in paste.shapes for line in shape.evidence]
    for line in (*paste.lines, *cited):
        assert line.text in given_lines[line.number - 1]
    for curve in paste.curves:
        for number, value in curve.points:
            assert value is None or str(value) in given_lines[number - 1]


@seeded
@given(st.text(st.characters()))
def test_masked_and_folded_text_is_safe_to_print(text: str) -> None:
    assert not any(char < " " and char not in "\t\n" for char in mask(text).encode().decode())
    assert "  " not in fold(text).encode().decode()

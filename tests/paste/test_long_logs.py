import itertools
import json
import string
from collections.abc import Callable

import pytest

from triage.paste import read_paste
from triage.paste.keep import MAX_CHARS, MAX_LINES
from triage.paste.layout import MOST_WRAPPED_ROWS
from triage.paste.resplit import MAX_LINE_CHARS
from triage.paste.series import MAX_SERIES

LINES = 24000
FORMS: dict[str, Callable[[int, float], str]] = {
    "text": lambda n, loss: f"2024-01-02 10:00:00 INFO step {n} loss: {loss:.4f} top1: 11.5 top5: 55.5",
    "coloured": lambda n, loss: f"[rank0]: \x1b[32m第{n}步\x1b[0m loss=\x1b[1m{loss:.3e}\x1b[0m top1=11.5 top5=55.5\r",
    "json": lambda n, loss: json.dumps({"step": n, "loss": loss, "top1": 11.5, "top5": 55.5}),
    "csv": lambda n, loss: f"{n},{loss},11.5,55.5" if n > 1 else "step,loss,top1,top5",
}


def words(count: int) -> list[str]:
    return ["".join(word) for word in itertools.islice(itertools.product(string.ascii_lowercase, repeat=4), count)]


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize("nan_line", [30, 13001, LINES])
def test_the_first_nan_is_found_wherever_it_is(form: Callable[[int, float], str], nan_line: int) -> None:
    lines = [form(n, 1 + 1 / n if n < nan_line else float("nan")) for n in range(1, LINES + 1)]
    paste = read_paste("\n".join(lines))
    loss, top1, top5 = paste.curves
    assert (loss.first_nonfinite_line, paste.line_count) == (nan_line, LINES)
    assert loss.count == LINES - lines[0].startswith("step,")
    assert loss.last_finite == pytest.approx(1 + 1 / (nan_line - 1), abs=1e-3)
    assert ({value for _, value in top1.points}, {value for _, value in top5.points}) == ({11.5}, {55.5})
    assert [line.number for line in paste.shapes[0].evidence] == [nan_line - 1, nan_line]
    assert len(paste.lines) < 40


def test_one_spike_and_one_odd_line_in_the_middle_are_kept() -> None:
    lines = [f"step {n} loss: {90 if n == 15003 else 2 - n / LINES:.4f}" for n in range(1, LINES + 1)]
    lines[12000] = "Corrupt JPEG data: premature end of data segment"
    paste = read_paste("\n".join(lines))
    assert (paste.shapes[0].id, paste.shapes[0].evidence[0].number) == ("spike-recovered", 15003)
    assert 12001 in [line.number for line in paste.lines]


def test_an_error_among_lines_that_never_repeat_is_kept() -> None:
    lines = [f"sample {word} was translated as {word[::-1]} today" for word in words(LINES)]
    lines[12000:12000] = ['  File "a.py", line 1, in f', "    go()", "KeyError: 'x'"]
    paste = read_paste("\n".join(lines))
    assert [(error.line.number, error.paths) for error in paste.errors] == [(12003, ("a.py",))]
    assert len(paste.lines) <= MAX_LINES and sum(len(line.text) for line in paste.lines) <= MAX_CHARS
    assert paste.lines[-1].text == lines[-1]


def test_an_error_inside_one_endless_line_is_kept() -> None:
    paste = read_paste("0.25, " * 60000 + "RuntimeError: bad tensor " + "0.5, " * 60000)
    assert paste.errors[0].message.startswith("RuntimeError: bad tensor")
    assert paste.line_count == 1 and max(len(line.text) for line in paste.lines) <= MAX_LINE_CHARS


def test_a_crowd_of_names_leaves_room_for_the_loss() -> None:
    paste = read_paste("".join(f"loss_{word}: 1.0\n" for word in words(500)) + "loss: nan")
    assert len(paste.curves) <= MAX_SERIES
    assert (paste.curves[0].name, paste.curves[0].first_nonfinite_line) == ("loss", 501)


def han_rows(count: int) -> list[str]:
    return ["".join(chr(0x4E00 + (row * 131 + at * at) % 20000) for at in range(90)) for row in range(count)]


def test_many_rows_of_one_width_are_not_one_wrapped_line() -> None:
    rows = han_rows(5000)
    paste = read_paste("\n".join(rows))
    assert paste.lines and all(line.text == rows[line.number - 1] for line in paste.lines)


def test_joining_in_a_wrapped_paste_stays_near_the_line_it_cites() -> None:
    wrapped = [part for row in han_rows(40) for part in (row, "完")]
    paste = read_paste("\n".join([*wrapped, *han_rows(1000), "KeyError: 'x'"]))
    assert paste.lines[0].text == wrapped[0] + "完"
    assert paste.errors[0].line.number > 1080 - MOST_WRAPPED_ROWS


@pytest.mark.parametrize("filler", ["天地玄黄", "0.25,", "ab", "\t-"])
@pytest.mark.parametrize("tail", [0, 30000])
def test_an_error_in_a_long_line_without_spaces_is_kept(filler: str, tail: int) -> None:
    paste = read_paste(filler * 30000 + ",KeyError:'x'," + filler * tail)
    assert paste.errors[0].message.startswith("KeyError:'x'")


@pytest.mark.parametrize(("form", "joint"), [("text", " "), ("json", ", "), ("text", "\r")])
def test_every_record_of_an_endless_line_counts_in_order(form: str, joint: str) -> None:
    records = [FORMS[form](n, 2 - n / LINES if n < 13001 else float("nan")) for n in range(1, LINES + 1)]
    paste = read_paste("starting\n" + joint.join(records) + "\nKeyError: 'x'")
    loss = paste.curves[0]
    assert (loss.count, loss.first_nonfinite_line, paste.errors[0].line.number) == (LINES, 2, 3)
    assert loss.last_finite == pytest.approx(2 - 13000 / LINES, abs=1e-4)
    assert (paste.shapes[0].id, dict(paste.shapes[0].values)["steps_before"]) == ("nan-sudden", "13000")
    assert dict(paste.shapes[0].values)["step"] == "13001"


def test_an_error_among_the_records_of_an_endless_line_is_kept() -> None:
    records = [FORMS["json"](n, 0.5) for n in range(LINES)]
    records[12000] = 'Traceback (most recent call last): File "a.py", line 1, in f go() KeyError: 7'
    assert [(e.message, e.paths) for e in read_paste(" ".join(records)).errors] == [("KeyError: 7", ("a.py",))]


def test_the_main_loss_is_read_in_the_middle_of_a_huge_crowd_of_names() -> None:
    lines = [f"loss_{word}: 1.0" for word in words(LINES)]
    lines[9000:9000] = ["val_loss: 0.75", "loss_aaab: 0.5", "loss: 0.25"]
    last = {curve.name: curve.last_finite for curve in read_paste("\n".join(lines)).curves}
    assert (last["loss"], last["val_loss"], last["loss_aaab"]) == (0.25, 0.75, 0.5)


def test_compact_json_records_in_one_line_all_count() -> None:
    paste = read_paste("".join(f'{{"step":{n},"loss":{2 - n / LINES:.4f}}},' for n in range(1, LINES + 1)))
    assert (paste.curves[0].count, paste.curves[0].last_finite, paste.shapes[0].id) == (LINES, 1.0, "improving")


def test_a_nan_is_found_among_a_crowd_of_names_in_one_line() -> None:
    pairs = [f"loss_{word}: 1.0" for word in words(2 * LINES)]
    pairs[30000] = "loss: nan"
    assert [(shape.id, shape.curve) for shape in read_paste(" ".join(pairs)).shapes] == [("nan-seen", "loss")]

import pytest

from triage.paste import read_paste


def traceback(message: str, path: str = "train.py", source: str = "step(batch)") -> str:
    return f'Traceback (most recent call last):\n  File "{path}", line 9, in main\n    {source}\n{message}'


def first_lines(text: str) -> list[str]:
    return [error.message.split("\n")[0] for error in read_paste(text).errors]


def test_an_error_has_its_line_paths_and_continuation() -> None:
    text = traceback("RuntimeError: Error(s) in loading state_dict for Net:\n\tMissing key(s): fc.bias")
    (error,) = read_paste(text + "\nwhat should I do?").errors
    assert (error.line.number, error.paths) == (4, ("train.py",))
    assert error.message.endswith("\nMissing key(s): fc.bias")


def test_a_chain_starts_with_its_root() -> None:
    joint = "\n\nDuring handling of the above exception, another exception occurred:\n\n"
    assert first_lines(traceback("KeyError: 'a'") + joint + traceback("OSError: b")) == ["KeyError: 'a'", "OSError: b"]


@pytest.mark.parametrize(
    "outer",
    ["KeyError: Caught KeyError in DataLoader worker process 0.\nOriginal ", "ValueError: in user code:\n\n"],
)
def test_a_nested_error_comes_before_the_one_that_passes_it_on(outer: str) -> None:
    errors = read_paste(traceback(outer + traceback("KeyError: 'label'", "data.py"))).errors
    assert (errors[0].message, errors[0].paths, len(errors)) == ("KeyError: 'label'", ("data.py",), 2)


@pytest.mark.parametrize("prefix", ["[rank{}]: ", "{}: ", "[1,{}]<stderr>:"])
def test_interleaved_ranks_are_followed_apart(prefix: str) -> None:
    pairs = zip(traceback("KeyError: 1", "a.py").split("\n"), traceback("OSError: x", "b.py").split("\n"), strict=True)
    text = "\n".join(f"{prefix.format(3)}{a}\n{prefix.format(0)}{b}" for a, b in pairs)
    assert [(error.rank, error.paths) for error in read_paste(text).errors] == [(3, ("a.py",)), (0, ("b.py",))]


@pytest.mark.parametrize(
    "text",
    [
        "-----\nKeyError      Traceback (most recent call last)\nFile /lib/net.py:7, in run(x)\n"
        "      6 # OSError: never\n----> 7 get(x)\n\nKeyError: 'x'",
        "╭──── Traceback (most recent call last) ────╮\n│ /lib/net.py:7 in run   │\n│    │\n"
        "│   6 │ # OSError: never │\n│ ❱ 7 │ get(x) │\n╰────╯\nKeyError: 'x'",
        "\n".join(
            f"ERROR 03-14 08:15:02 engine.py:9] {line}"
            for line in traceback("KeyError: 'x'", "/lib/net.py", 'log("OSError: never")').split("\n")
        ),
        repr(traceback("KeyError: 'x'", "/lib/net.py")),
    ],
    ids=["ipython", "rich", "logger", "string literal"],
)
def test_other_styles_of_traceback_give_the_same_error(text: str) -> None:
    assert [(error.message, error.paths) for error in read_paste(text).errors] == [("KeyError: 'x'", ("/lib/net.py",))]


@pytest.mark.parametrize(
    "text",
    [
        "Killed",
        "run.sh: line 3: 4242 Killed    python train.py",
        "Segmentation fault (core dumped)",
        "段错误 (核心已转储)",
        "KeyboardInterrupt",
        "slurmstepd: error: *** JOB 1 ON n1 CANCELLED AT 2024-01-01T00:00:00 DUE TO TIME LIMIT ***",
        "F0102 10:00:00.1 7 blob.cpp:34] Check failed: shape[i] >= 0 (-1 vs. 0)",
        "Loss.cu:250: nll: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.",
        "OSError: [WinError 1455] 页面文件太小，无法完成操作。",
        "RuntimeError：CUDA error",
        "ERROR: No matching distribution found for torch",
    ],
)
def test_a_bare_message_is_an_error(text: str) -> None:
    assert first_lines(f"step 1 loss: 2.0\n{text}") == [text]


@pytest.mark.parametrize("lead", ["报错 ", "一跑就报错：", "报错", "it dies with ", 'I get "'])
def test_an_error_inside_a_sentence_counts(lead: str) -> None:
    paste = read_paste(f"{lead}RuntimeError: CUDA out of memory")
    assert [error.message for error in paste.errors] == ["RuntimeError: CUDA out of memory"]
    assert paste.lines[0].kind == "prose"


@pytest.mark.parametrize(
    "text",
    [
        'Traceback (most recent call last):\n  File "a.py", line 1, in f\n    raise OSError("KeyError: no")',
        'try:\n    go()\nexcept ValueError:\n    print("RuntimeError: oops")',
        "2024-01-01 10:00:00.1: E tensorflow/cuda_dnn.cc:9] Unable to register cuDNN factory\nstep 1 loss: 2.0",
        "a.py:3: UserWarning: falling back after ImportError: no apex\n  warnings.warn(message)",
        "Timeout: 1800\nTop-1 Error: 0.23\nerror: 0.5",
        "Process finished with exit code 0",
        traceback("OSError: one bad file") + "".join(f"\nstep {n} loss: {9 - n / 10}" for n in range(60)),
    ],
    ids=["quoted source", "code", "chatter", "warning", "words", "clean exit", "survived"],
)
def test_what_only_looks_like_an_error_is_none(text: str) -> None:
    assert read_paste(text).errors == ()


def test_chatter_does_not_come_before_the_real_error() -> None:
    assert first_lines("E0102 10:00:00.1 7 cuda_fft.cc:4] Unable to register\n" + traceback("queue.Empty")) == [
        "queue.Empty"
    ]


def test_the_members_of_an_exception_group_come_before_it() -> None:
    outer = "  + Exception Group " + traceback("ExceptionGroup: x (1 sub-exception)").replace("\n", "\n  | ")
    inner = "    | " + traceback("OSError: y").replace("\n", "\n    | ")
    assert first_lines(f"{outer}\n  +-+---- 1 ----\n{inner}") == ["OSError: y", "ExceptionGroup: x (1 sub-exception)"]


def test_an_error_that_was_survived_counts_when_it_comes_back() -> None:
    run = "".join(f"step {n} loss: {9 - n / 10}\n" for n in range(60))
    assert [error.line.number for error in read_paste(f"Killed\n{run}Killed").errors] == [62]

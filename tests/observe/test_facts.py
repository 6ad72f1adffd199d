import pytest

from triage.paste import read_paste


@pytest.fixture
def facts(engine):
    def read(text, *turns):
        return {name: stated.value for name, stated in engine.observe(read_paste(text), turns)[-1].facts.items()}

    return read


@pytest.mark.parametrize(
    ("text", "fact", "value"),
    [
        ("lr降到1e-6还是nan", "lower-lr", "no-help"),
        ("My loss is NaN, same with fp32", "higher-precision", "no-help"),
        ("loss是nan，换成bf16就好了", "higher-precision", "cures"),
        ("It is still NaN on CPU", "on-cpu", "no-help"),
        ("It works on CPU, but the loss is NaN on my GPU", "on-cpu", "cures"),
        ("I lowered the learning rate and it didn't work", "lower-lr", "no-help"),
        ("Lowering the learning rate only delays the NaN", "lower-lr", "delays"),
        ("I already tried gradient clipping for this NaN", "clipping", "no-help"),
        ("单卡正常，多卡就卡住", "one-gpu", "cures"),
        ("After upgrading transformers my loss is NaN", "other-version", "cures"),
        ("Should I try with a lower learning rate? It is still NaN", "lower-lr", None),
        ("没开amp，loss还是nan", "precision", "fp32"),
        ("I am not using DeepSpeed or FSDP and it hangs", "gpus", None),
        ("TrainingArguments(fp16=False, bf16=True)", "precision", "bf16"),
        ("在 2080Ti 上训练", "gpu", "pre-ampere"),
        ("数据里没有nan，但是loss是nan", "inputs-finite", "yes"),
    ],
)
def test_a_fact_is_read_with_its_negation_and_outcome(facts, text, fact, value):
    assert facts(text).get(fact) == value


def test_what_cured_it_is_not_the_precision_of_the_failing_run(facts):
    assert facts("fp16 训练 loss 是 nan", {"text": "换成bf16就好了"})["precision"] == "fp16"


def test_paths_in_a_traceback_outrank_the_stated_framework(facts):
    text = (
        "I think my Paddle model is broken\nTraceback (most recent call last):\n"
        '  File "/env/site-packages/torch/nn/modules/module.py", line 3, in forward\nRuntimeError: bad\n'
    )
    assert facts(text)["framework"] == "pytorch"


@pytest.mark.parametrize(
    ("asked", "reply", "value"),
    [
        ("custom-loss", "yes", "yes"),
        ("custom-loss", "没有", "no"),
        ("custom-loss", "not sure", None),
        ("lower-lr", "no", "no-help"),
        ("lower-lr", "能", "cures"),
        ("lower-lr", "还是nan", "no-help"),
        ("lower-lr", "yes, but it only delays it", "delays"),
        ("precision", "开了amp", "fp16"),
        ("precision", "bf16", "bf16"),
    ],
)
def test_a_short_reply_answers_the_open_question(facts, asked, reply, value):
    assert facts("my loss is nan", {"asked": asked, "text": reply}).get(asked) == value


def test_a_later_turn_overrides_an_earlier_one(facts):
    first, second = ({"asked": "precision", "value": value} for value in ("fp16", "fp32"))
    assert facts("my loss is nan with bf16", first, second)["precision"] == "fp32"
    assert "precision" not in facts("my loss is nan", first, {"asked": "precision", "value": "unknown"})

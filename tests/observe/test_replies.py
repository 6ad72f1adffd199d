import pytest

from triage.paste import read_paste


@pytest.fixture
def after(engine):
    paste = read_paste("my loss is nan")
    return lambda **turn: engine.observe(paste, [turn])[-1]


def test_typing_an_options_label_is_the_same_as_choosing_it(engine, after):
    for fact in engine.knowledge.facts.values():
        for value, labels in fact.values.items():
            for label in labels.values():
                assert after(asked=fact.id, text=label) == after(asked=fact.id, value=value), (fact.id, label)


@pytest.mark.parametrize(
    ("asked", "reply", "value"),
    [
        ("custom-loss", "I'm not sure about that", "unknown"),
        ("custom-loss", "I don't know, sorry", "unknown"),
        ("custom-loss", "Yes, I think so.", "yes"),
        ("lower-lr", "no, it didn't help at all", "no-help"),
        ("lower-lr", "no, it is still NaN", "no-help"),
        ("lower-lr", "I tried that, no difference", "no-help"),
        ("lower-lr", "yes, but it only delays it", "delays"),
        ("on-cpu", "Yes, that fixed it, thanks!", "cures"),
        ("lower-lr", "已经试过了，完全没有任何效果", "no-help"),
    ],
)
def test_a_wordy_reply_that_only_answers_is_the_same_as_choosing_the_option(after, asked, reply, value):
    assert after(asked=asked, text=reply) == after(asked=asked, value=value)


@pytest.mark.parametrize(
    ("reply", "word"),
    [
        ("no, and it began when I added a contrastive term", "contrastive"),
        ("no, I use fp16", "fp16"),
        ("没有用，而且是加了对比学习那一项以后才出现的", "对比学习"),
        ("no\nIndexError: Target 17 is out of bounds.", "bounds"),
    ],
)
def test_a_reply_that_says_more_answers_and_is_ranked_too(after, reply, word):
    seen = after(asked="lower-lr", text=reply)
    assert seen.facts["lower-lr"].value == "no-help"
    assert word in seen.replies

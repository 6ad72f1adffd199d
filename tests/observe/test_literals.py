import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from triage.knowledge.load import Loader
from triage.knowledge.locations import shipped
from triage.knowledge.patterns import compiled
from triage.observe.literals import required_words
from triage.observe.prefilter import Prefilter
from triage.paste import fold


def passes(pattern, text):
    return Prefilter.of([required_words(pattern)]).candidates(text) == [0]


def test_no_sample_in_the_knowledge_base_is_filtered_out():
    for place, signature, cue in Loader([shipped("kb")]).cues:
        assert all(passes(signature.pattern, fold(sample)) for sample in cue.samples), place


def test_a_pattern_is_skipped_when_its_words_are_absent():
    assert not passes(r"CUDA (out of|ran short of) memory.{0,20}\d+", "cuda is fine, memory too")


def test_a_word_inside_another_or_half_of_each_alternative_is_not_enough():
    assert not passes(r"\bamp\b", "an example")
    assert not passes("ctc.*inf|loss.*nan", "ctc nan")


def test_patterns_that_share_words_are_told_apart():
    prefilter = Prefilter.of([required_words(pattern) for pattern in ("nan.*loss", "nan", r"\d+", "显存", "nan")])
    assert prefilter.candidates("NaN") == [1, 2, 4]
    assert prefilter.candidates("") == [2]


@pytest.mark.parametrize(("pattern", "text"), [(r"[[:alpha:]]x", "ax"), (r"\p{Han}了", "好了"), (r"\x{41}b", "ab")])
def test_syntax_that_only_re2_has_still_matches(pattern, text):
    assert compiled(pattern).search(text.encode())
    assert passes(pattern, text)


patterns = st.recursive(
    st.sampled_from(["a", "B", "ab", "错", " ", ".", "[ab]", "[^a]", r"\b"]),
    lambda inner: st.one_of(
        st.tuples(inner, inner).map("".join),
        st.tuples(inner, inner).map(lambda pair: "({}|{})".format(*pair)),
        st.tuples(inner, st.sampled_from(["?", "+", "*", "{2}"])).map(lambda pair: "({}){}".format(*pair)),
    ),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(patterns, st.text("abAB错 ", max_size=8))
def test_whatever_matches_passes_the_filter(pattern, text):
    assert passes(pattern, text) or not compiled(pattern).search(text.encode())

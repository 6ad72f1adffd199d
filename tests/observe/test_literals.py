import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from triage.knowledge.load import Loader
from triage.knowledge.locations import shipped
from triage.knowledge.patterns import MOST_MATCHES, compiled, find
from triage.knowledge.records import Signature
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


gapped = st.lists(
    st.sampled_from(["a", "错", ".{0,10}", "[^a]{2,12}?", "[]{0,10}]", r"\{0,10}", r"\Q{0,10}\E"]), min_size=1
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(gapped.map("".join), st.lists(st.sampled_from(["a", "错", "0", "{0,10}", "b" * 6])).map("".join))
def test_trying_a_pattern_without_its_bounds_first_changes_no_match(pattern, text):
    expected = [match.span() for match in compiled(pattern).finditer(text.encode())][:MOST_MATCHES]
    assert [(start, end) for start, end, _ in find(Signature("hints", "x", pattern), text.encode())] == expected

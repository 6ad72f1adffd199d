import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.metrics.pairwise import cosine_similarity

from triage.index.build import Example, fit_lexical, ngram_matrix

EXAMPLES = [Example(0, "loss is nan"), Example(0, "损失变成nan了"), Example(1, "out of memory"), Example(1, "显存不够")]


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.text("los nan损失显存outfmery", max_size=40))
def test_the_lexical_arrays_give_what_scikit_learn_gives(text):
    tfidf = TfidfTransformer()
    vectors = tfidf.fit_transform(ngram_matrix([example.text for example in EXAMPLES])).toarray()
    expected = cosine_similarity(tfidf.transform(ngram_matrix([text])), vectors)[0]
    np.testing.assert_allclose(fit_lexical(EXAMPLES, commonest=1).cosines(text), expected, atol=1e-3)


@pytest.mark.parametrize(
    ("text", "other_language", "cause"),
    [
        ("多卡训练启动时说端口已经被占用了", "en", "port-in-use"),
        ("I cannot connect to the model hub to download the weights, it times out", "zh", "hub-unreachable"),
    ],
)
def test_a_paste_finds_a_case_in_the_other_language(engine, text, other_language, cause):
    nearest = engine.index.nearest_cases(engine.index.encoder.encode([text])[0], 120)
    # A report with no answer is never shown.
    cases = [case for place, _ in nearest if (case := engine.knowledge.cases[place]).causes][:5]
    assert any(case.lang == other_language and cause in case.causes for case in cases)

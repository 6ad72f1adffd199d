"""From the knowledge base to an index. scikit-learn is imported only here and in training."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import faiss
import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.preprocessing import normalize

from triage.index.encoder import Encoder, Floats, unit
from triage.index.index import Index
from triage.index.lexical import BUCKET_BITS, Lexical, ngram_buckets
from triage.knowledge.placeholders import fill
from triage.knowledge.records import Case, Knowledge
from triage.observe.digest import digest, plain
from triage.observe.literals import required_words
from triage.observe.prefilter import Prefilter
from triage.paste import read_paste

BUILD_STEPS = 4


@dataclass(frozen=True)
class Example:
    label: int
    text: str


def case_example(case: Case, knowledge: Knowledge) -> Example:
    return Example(knowledge.label_of(case), " ".join(digest(read_paste(case.text))))


def written_examples(knowledge: Knowledge) -> list[Example]:
    """The pages and the phrasings."""
    pages = [
        Example(knowledge.position[cause.id], plain(fill(f"{page.title} {page.why}")))
        for cause in knowledge.causes.values()
        for page in cause.pages.values()
    ]
    return pages + [Example(knowledge.label_of(each), plain(each.text)) for each in knowledge.phrasings]


def ngram_matrix(texts: Sequence[str]) -> Any:
    rows = [ngram_buckets(text) for text in texts]
    starts = np.cumsum([0, *map(len, rows)])
    return csr_matrix((np.ones(starts[-1], np.float32), np.concatenate(rows), starts), (len(rows), 1 << BUCKET_BITS))


def _membership(examples: Sequence[Example], label_count: int) -> Any:
    places = ([example.label for example in examples], np.arange(len(examples)))
    return csr_matrix((np.ones(len(examples), np.float32), places), (label_count, len(examples)))


def fit_lexical(examples: Sequence[Example], label_count: int) -> Lexical:
    """Rocchio's classifier: a text scores its cosine with the mean TF-IDF vector of each label."""
    tfidf = TfidfTransformer()
    vectors = tfidf.fit_transform(ngram_matrix([example.text for example in examples]))
    by_bucket = normalize(_membership(examples, label_count) @ vectors).T.tocsr()
    return Lexical(
        tfidf.idf_.astype(np.float32),
        by_bucket.indptr.astype(np.int32),
        by_bucket.indices.astype(np.uint16),
        by_bucket.data.astype(np.float16),
    )


def _searchable(vectors: Floats) -> Any:
    index = faiss.IndexScalarQuantizer(vectors.shape[1], faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT)
    index.add(vectors)
    return index


def build_index(
    knowledge: Knowledge, encoder: Encoder, version: str, advance: Callable[[], None] = lambda: None
) -> Index:
    written = written_examples(knowledge)
    examples = written + [case_example(case, knowledge) for case in knowledge.cases]
    labels = np.array([example.label for example in examples], np.uint16)
    advance()
    lexical = fit_lexical(examples, len(knowledge.labels))
    advance()
    vectors = encoder.encode([example.text for example in examples])
    centres = unit(_membership(examples, len(knowledge.labels)) @ vectors)
    # A solved case stands for its report and its cause, so that it is found from other wordings and the other language.
    cases = unit(vectors[len(written) :] + centres[labels[len(written) :]])
    advance()
    prefilter = Prefilter.of([required_words(signature.pattern) for signature in knowledge.signatures])
    advance()
    summaries = tuple(case._replace(text="", followup="") for case in knowledge.cases)
    kept = replace(knowledge, cases=summaries, reserved=(), phrasings=())
    return Index(version, kept, prefilter, encoder, lexical, centres, _searchable(vectors), labels, _searchable(cases))

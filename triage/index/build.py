"""From the knowledge base to an index. scikit-learn is imported only here and in training."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import faiss
import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import TfidfTransformer

from triage.index.encoder import Encoder, Floats, unit
from triage.index.index import Index
from triage.index.lexical import BUCKET_BITS, Lexical, ngram_buckets
from triage.knowledge.placeholders import fill
from triage.knowledge.records import Case, Knowledge, Report
from triage.observe.digest import digest, plain
from triage.observe.literals import required_words
from triage.observe.prefilter import Prefilter
from triage.paste import read_paste

BUILD_STEPS = 4
# An n-gram in a larger share of the examples tells little, and its long list would take most of a search's time.
_COMMONEST_NGRAM = 0.03
# More would hardly move a cause's mean, and the first run waits for each.
_MOST_IN_CENTRE = 120
# So that a cause with no replies, or few, still has a direction.
_REPORTS_IN_REPLY_CENTRE = 0.3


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


def fit_lexical(examples: Sequence[Example], commonest: float = _COMMONEST_NGRAM) -> Lexical:
    present = ngram_matrix([example.text for example in examples])
    idf = TfidfTransformer().fit(present).idf_.astype(np.float32)
    by_bucket = present.tocsc()
    sizes = np.diff(by_bucket.indptr)
    is_kept = sizes <= commonest * len(examples)
    return Lexical(
        idf,
        np.concatenate([[0], np.cumsum(sizes * is_kept)]).astype(np.int32),
        by_bucket.indices[np.repeat(is_kept, sizes)].astype(np.min_scalar_type(len(examples))),
        np.sqrt(present @ idf**2),
        np.array([example.label for example in examples], np.uint16),
    )


def _centres(examples: Sequence[Example], encoder: Encoder, label_count: int) -> Floats:
    texts: list[list[str]] = [[] for _ in range(label_count)]
    for example in examples:
        texts[example.label].append(example.text)
    samples = (own[:: 1 + len(own) // _MOST_IN_CENTRE] for own in texts)
    return unit(np.array([encoder.encode(sample).sum(axis=0) for sample in samples]))


def _searchable(vectors: Floats) -> Any:
    index = faiss.IndexScalarQuantizer(vectors.shape[1], faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT)
    index.add(vectors)
    return index


def build_index(
    knowledge: Knowledge, encoder: Encoder, version: str, advance: Callable[[], None] = lambda: None
) -> Index:
    solved = [case_example(case, knowledge) for case in knowledge.cases]
    examples = written_examples(knowledge) + solved
    advance()
    lexical = fit_lexical(examples)
    advance()
    centres = _centres(examples, encoder, len(knowledge.labels))
    reports: list[Report] = [*knowledge.cases, *knowledge.phrasings]
    replies = [Example(knowledge.label_of(each), plain(each.followup)) for each in reports if each.followup]
    reply_centres = unit(_centres(replies, encoder, len(centres)) + _REPORTS_IN_REPLY_CENTRE * centres)
    cases = encoder.encode([each.text for each in solved])
    advance()
    prefilter = Prefilter.of([required_words(signature.pattern) for signature in knowledge.signatures])
    advance()
    summaries = tuple(case._replace(text="", followup="") for case in knowledge.cases)
    kept = replace(knowledge, cases=summaries, reserved=(), phrasings=())
    return Index(version, kept, prefilter, encoder, lexical, centres, reply_centres, _searchable(cases))

"""The literal encoder, which finds a team's case: the base model's word meanings, with no training on causes.

The trained encoder draws all reports of one cause together, and forgets the words that tell two incidents apart.
This one need not follow the knowledge base. `python -m triage.train.literal` makes it again, after which every store
rebuilds its vectors.
"""

from collections.abc import Sequence

import numpy as np
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer

from triage.index.encoder import LITERAL_FOLDER, Encoder, Floats, unit
from triage.knowledge.load import load
from triage.knowledge.locations import shipped
from triage.train.distil import CHINESE, ENGLISH, build_tokenizer, distil, tokenizer_of
from triage.train.pipeline import distinct_texts, load_base

_BASE = "ibm-granite/granite-embedding-107m-multilingual"
# The base's own Latin pieces are mostly of other languages, so the English words come from an English model.
_ENGLISH_WORDS = "google-bert/bert-base-uncased"
_MOST_ENGLISH_WORDS = 14_000
_DIMENSIONS = 160
_FIRST_CHINESE = "\u3400"
# Keeps the directions in which little varies from being blown up.
_SHRINKAGE = 0.1
# Whitening the reports fully also loses what a text shares with its translation.
_REPORT_WHITENING = 0.75


def _whitening(vectors: Floats, strength: float) -> Floats:
    variances, axes = np.linalg.eigh(vectors.T @ vectors / len(vectors))
    matrix: Floats = axes / (variances + _SHRINKAGE * variances.mean()) ** (strength / 2)
    return matrix


def _everyday_tokenizer(base: SentenceTransformer, texts: Sequence[str]) -> Tokenizer:
    """A team's incidents are about any trade, so their words are not only those of training."""
    english = Tokenizer.from_pretrained(_ENGLISH_WORDS).get_vocab()
    words = [word for word in sorted(english, key=english.__getitem__) if ENGLISH.fullmatch(word)][:_MOST_ENGLISH_WORDS]
    words += [piece for piece in base.tokenizer.get_vocab() if CHINESE.fullmatch(piece)]
    own = build_tokenizer(base, texts, base_words=0)
    return tokenizer_of(sorted({*words, *own.get_vocab()} - {own.id_to_token(0)}))


def literal_encoder(tokenizer: Tokenizer, table: Floats, texts: Sequence[str]) -> Encoder:
    """`table` is the distilled one, in which a token's length is its rarity."""
    tokens = [tokenizer.id_to_token(number) or "" for number in range(len(table))]
    is_chinese = np.array([token >= _FIRST_CHINESE for token in tokens])
    meanings = unit(table)
    for script in (is_chinese, ~is_chinese):  # what is left is the same in both languages
        meanings[script] -= meanings[script].mean(axis=0)
    # Numbers and punctuation differ between two prints of one problem.
    weights = np.linalg.norm(table, axis=1) * [token.isalpha() for token in tokens]
    words = unit(meanings @ _whitening(meanings, 1)) * weights[:, None]
    # What all reports of training have in common says nothing of one.
    reports = Encoder.quantised(tokenizer, words).encode(texts)
    return Encoder.quantised(tokenizer, words @ _whitening(reports, _REPORT_WHITENING))


def main() -> None:
    base, texts = load_base(_BASE), distinct_texts(load([shipped("kb")]))
    tokenizer = _everyday_tokenizer(base, texts)
    literal_encoder(tokenizer, distil(base, tokenizer, texts, _DIMENSIONS), texts).save(LITERAL_FOLDER)


if __name__ == "__main__":
    main()

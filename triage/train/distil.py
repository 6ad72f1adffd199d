"""A small vocabulary, and a first vector for each of its tokens from a multilingual transformer."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from sentence_transformers import SentenceTransformer
from sklearn.decomposition import PCA
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers

from triage.index.encoder import Floats, unit

DIMENSIONS = 128
_UNKNOWN_TOKEN = "[UNK]"
_PIECES = r"[a-z]{1,40}|[\x{4e00}-\x{9fff}]{1,24}|[0-9]{1,4}|\S"
ENGLISH, CHINESE = re.compile(r"[a-z]{2,20}"), re.compile(r"[\u4e00-\u9fff]{1,6}")
# The base's most frequent words stay, so that a word which the knowledge base never uses still has a meaning.
_BASE_WORDS = 3000  # of each language
_LEAST_WORD_COUNT = 2
_LEAST_PHRASE_COUNT = 25


def _chinese_phrases(texts: Sequence[str], known: set[str]) -> list[str]:
    """Terms such as 学习率 and 显存, which the base spells in pieces: pairs of tokens that are mostly seen together."""
    tokenizer = tokenizer_of(sorted(known))
    singles, pairs = Counter[str](), Counter[tuple[str, str]]()
    for encoding in tokenizer.encode_batch(list(texts), add_special_tokens=False):
        tokens = encoding.tokens
        singles.update(tokens)
        pairs.update(pair for pair in pairwise(tokens) if CHINESE.fullmatch("".join(pair)))
    return [
        first + second
        for (first, second), count in pairs.items()
        if count >= _LEAST_PHRASE_COUNT and count >= 0.2 * min(singles[first], singles[second])
    ]


def tokenizer_of(vocabulary: Sequence[str]) -> Tokenizer:
    ids = {token: number for number, token in enumerate([_UNKNOWN_TOKEN, *vocabulary])}
    # With no prefix for inner pieces, WordPiece is a longest match, which also splits Chinese.
    tokenizer = Tokenizer(models.WordPiece(ids, unk_token=_UNKNOWN_TOKEN, continuing_subword_prefix=""))
    tokenizer.normalizer = normalizers.Lowercase()
    tokenizer.pre_tokenizer = pre_tokenizers.Split(Regex(_PIECES), "removed", invert=True)
    return tokenizer


def build_tokenizer(base: SentenceTransformer, texts: Sequence[str], base_words: int = _BASE_WORDS) -> Tokenizer:
    by_frequency = sorted(base.tokenizer.get_vocab().items(), key=lambda item: item[1])
    pieces = list(dict.fromkeys(token.lstrip("▁#Ġ").lower() for token, _ in by_frequency))
    words = {chr(code).lower() for code in range(33, 127)} | {str(number) for number in range(100)}
    for script in (ENGLISH, CHINESE):
        words.update([piece for piece in pieces if script.fullmatch(piece)][:base_words])
    words.update(piece for piece in pieces if len(piece) == 1 and CHINESE.fullmatch(piece))
    counts = Counter(
        word for text in texts for word in set(re.findall(r"[a-z]{2,30}|[0-9]{3,4}|[\u4e00-\u9fff]", text))
    )
    words.update(word for word, count in counts.items() if count >= (20 if word.isdigit() else _LEAST_WORD_COUNT))
    words.update(_chinese_phrases(texts, words))
    return tokenizer_of(sorted(words))


def distil(
    base: SentenceTransformer, tokenizer: Tokenizer, texts: Sequence[str], dimensions: int = DIMENSIONS
) -> Floats:
    """Each token's vector from the base, centred, reduced, and scaled down where the token is common."""
    tokens = [tokenizer.id_to_token(number) for number in range(tokenizer.get_vocab_size())]
    vectors = np.asarray(base.encode(tokens, batch_size=512, show_progress_bar=False), np.float32)
    reduced = PCA(min(dimensions, *vectors.shape), random_state=0).fit_transform(vectors)
    holding = np.zeros(len(tokens))
    for encoding in tokenizer.encode_batch(list(texts), add_special_tokens=False):
        holding[list(set(encoding.ids))] += 1
    rarity = np.log((len(texts) + 1) / (holding + len(texts) / 500))
    rarity[tokenizer.token_to_id(_UNKNOWN_TOKEN)] = 0
    table: Floats = (unit(reduced) * np.maximum(rarity, 0)[:, None] / rarity.max()).astype(np.float32)
    return table

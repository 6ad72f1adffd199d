"""The lexical model at query time: TF-IDF over character n-grams, so that Chinese needs no word splitter."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from triage.index.encoder import Floats

BUCKET_BITS = 18
_FIRST_CHINESE = 0x3400
# Chinese packs into one to three characters what English spells in three to five.
_CHINESE_SIZES, _OTHER_SIZES = (1, 2, 3), (3, 5)
# How fast an example's vote falls as its cosine gets below the best. Chosen by cross-validation.
_SHARPNESS = 12
_MIXER = np.uint32(0x9E3779B1)


def ngram_buckets(text: str) -> NDArray[np.uint32]:
    """The distinct hash buckets of a text's n-grams, sorted."""
    codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
    is_chinese = codes >= _FIRST_CHINESE
    hashes, all_chinese, any_chinese = codes * _MIXER, is_chinese, is_chinese
    found = []
    for size in range(1, max(_OTHER_SIZES) + 1):
        if size > 1:
            hashes = (hashes[:-1] ^ (hashes[:-1] >> 15) ^ codes[size - 1 :]) * _MIXER
            all_chinese, any_chinese = (
                all_chinese[:-1] & is_chinese[size - 1 :],
                any_chinese[:-1] | is_chinese[size - 1 :],
            )
        if size in _CHINESE_SIZES:
            found.append(hashes[all_chinese])
        if size in _OTHER_SIZES:
            found.append(hashes[~any_chinese])
    buckets: NDArray[np.uint32] = np.sort(np.concatenate(found) >> (32 - BUCKET_BITS))
    return np.compress(np.diff(buckets, prepend=np.uint32(1 << BUCKET_BITS)) != 0, buckets)


@dataclass(frozen=True)
class Lexical:
    """An inverted index: the examples that hold each bucket, as a compressed sparse matrix with a row a bucket."""

    idf: Floats
    starts: NDArray[np.int32]
    holders: NDArray[np.unsignedinteger]
    lengths: Floats  # of each example's TF-IDF vector
    labels: NDArray[np.uint16]  # of each example

    def cosines(self, text: str) -> Floats:
        """With every example."""
        buckets = ngram_buckets(text)
        idf = self.idf[buckets]
        starts = self.starts[buckets]
        sizes = self.starts[buckets + 1] - starts
        entries = np.repeat(starts - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())
        shared = np.bincount(self.holders.take(entries), np.repeat(idf * idf, sizes), len(self.labels))
        cosines: Floats = (shared / np.maximum(self.lengths * np.linalg.norm(idf), 1e-12)).astype(np.float32)
        return cosines

    def votes(self, text: str, label_count: int) -> Floats:
        """Each label's share. A cause is reported in many unlike ways, so its likest examples beat their mean."""
        cosines = self.cosines(text)
        if not cosines.any():
            return np.zeros(label_count, np.float32)
        votes = np.bincount(self.labels, np.exp(_SHARPNESS / cosines.max() * cosines), label_count)
        shares: Floats = (votes / votes.sum()).astype(np.float32)
        return shares

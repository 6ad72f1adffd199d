"""Which signatures could match a text, judged by its words alone.

Compiling every signature takes far longer than the rest of a diagnosis. The filter is only arrays, so it is ready as
soon as the index is mapped. Two words with one hash can let a signature through, but never hold one back.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# Stands wherever `\b` holds, so that `\bamp\b` is not found in "example". Folded text has no line break of its own.
BOUNDARY = "\n"
LONGEST_WORD = 24
_BOUNDARIES = re.compile(r"\b", re.ASCII)
_MIXER = np.uint32(0x01000193)


class AtLeast(NamedTuple):
    """Holds when so many of its parts do. A part that is a word holds when the marked text contains it."""

    needed: int
    parts: tuple["AtLeast | str", ...]


def marked(text: str) -> str:
    return _BOUNDARIES.sub(BOUNDARY, text).casefold()


def _codes(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)


def _rolling_hashes(codes: NDArray[np.uint32]) -> Iterator[NDArray[np.uint32]]:
    """Of every run of one character, then of two, and so on."""
    hashes = codes
    for size in range(1, min(LONGEST_WORD, len(codes)) + 1):
        yield hashes
        hashes = hashes[:-1] * _MIXER + codes[size:]


@dataclass(frozen=True)
class Prefilter:
    """All requirements as one graph. Its nodes are the words, shortest first, and then the `AtLeast`s."""

    word_hashes: NDArray[np.uint32]
    size_ends: NDArray[np.intp]  # how many words have at most 0, 1, 2... characters
    needed: NDArray[np.int32]  # for each node
    parts: NDArray[np.int32]  # with `wholes`, the edges
    wholes: NDArray[np.int32]
    roots: NDArray[np.int32]  # for each signature

    @classmethod
    def of(cls, requirements: Sequence[AtLeast]) -> "Prefilter":
        nodes: list[AtLeast | str] = list(requirements)
        for node in nodes:  # grows as it is walked
            nodes += node.parts if isinstance(node, AtLeast) else ()
        distinct = list(dict.fromkeys(nodes))
        words = [node for node in distinct if isinstance(node, str)]
        groups = [node for node in distinct if isinstance(node, AtLeast)]
        sizes = np.array([len(word) for word in words], np.intp)
        starts, word_hashes = np.cumsum(sizes) - sizes, np.zeros(len(words), np.uint32)
        for size, hashes in enumerate(_rolling_hashes(_codes("".join(words))), 1):
            word_hashes[sizes == size] = hashes[starts[sizes == size]]
        order = np.lexsort((word_hashes, sizes))  # a binary search is quicker for sorted keys
        place = {node: number for number, node in enumerate([*(words[at] for at in order), *groups])}
        return cls(
            word_hashes[order],
            np.searchsorted(sizes[order], np.arange(LONGEST_WORD + 1), "right"),
            np.array([1] * len(words) + [group.needed for group in groups], np.int32),
            np.array([place[part] for group in groups for part in group.parts], np.int32),
            np.array([place[group] for group in groups for _ in group.parts], np.int32),
            np.array([place[requirement] for requirement in requirements], np.int32),
        )

    def candidates(self, text: str) -> list[int]:
        """The places of the signatures whose requirement holds, in order."""
        counts = np.zeros(len(self.needed), np.intp)
        for shorter, hashes in enumerate(_rolling_hashes(_codes(marked(text)))):
            words = slice(self.size_ends[shorter], self.size_ends[shorter + 1])
            found, wanted = np.sort(hashes), self.word_hashes[words]
            counts[words] = found.take(np.searchsorted(found, wanted), mode="clip") == wanted
        holds = np.zeros(len(counts), bool)
        while (news := (counts >= self.needed) & ~holds).any():
            holds |= news
            counts += np.bincount(self.wholes[news.take(self.parts)], minlength=len(counts))
        places: list[int] = np.flatnonzero(holds[self.roots]).tolist()
        return places

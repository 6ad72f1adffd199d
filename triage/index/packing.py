"""An index as bytes: safetensors with a checksum, and no pickle. Reading copies no array."""

import json
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import fields
from functools import cached_property
from typing import Any

import faiss
import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from triage.index.encoder import Encoder
from triage.index.index import Index
from triage.index.lexical import Lexical
from triage.knowledge.records import Case, Cause, Fact, Fix, Knowledge, Page, Signature, Symptom
from triage.observe.prefilter import Prefilter

_CHECKSUM_BYTES = 4
_HEADER_SIZE_BYTES = 8
_KINDS = {"F": "float", "I": "int", "U": "uint"}


def _checksum(body: bytes | memoryview) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECKSUM_BYTES, "big")


def is_sound(packed: memoryview) -> bool:
    return len(packed) > _CHECKSUM_BYTES and _checksum(packed[:-_CHECKSUM_BYTES]) == packed[-_CHECKSUM_BYTES:]


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="surrogatepass")


def pack(index: Index) -> bytes:
    knowledge = index.knowledge
    pages = [_json(dict(cause.pages)) for cause in knowledge.causes.values()]
    causes = [cause._replace(pages={}) for cause in knowledge.causes.values()]
    parts = causes, knowledge.symptoms, knowledge.facts, knowledge.signatures, knowledge.cases
    arrays = {
        "knowledge": np.frombuffer(_json(parts), np.uint8),
        "pages": np.frombuffer(b"".join(pages), np.uint8),
        "page_ends": np.cumsum([len(each) for each in pages]),
        "centres": index.centres,
        "reply_centres": index.reply_centres,
        "cases": faiss.serialize_index(index.cases),
        **vars(index.lexical),
        **vars(index.prefilter),
    }
    body = safetensors.numpy.save(arrays)
    return body + _checksum(body)


def _views(packed: memoryview) -> dict[str, Any]:
    """The arrays where they lie. The library's own readers copy them, which takes longer than a diagnosis."""
    start = _HEADER_SIZE_BYTES + int.from_bytes(packed[:_HEADER_SIZE_BYTES], "little")
    views = {}
    for name, entry in json.loads(bytes(packed[_HEADER_SIZE_BYTES:start])).items():
        (begin, end), code = entry["data_offsets"], entry["dtype"]
        flat = np.frombuffer(packed[start + begin : start + end], _KINDS[code[0]] + code[1:])
        views[name] = flat.reshape(entry["shape"])
    return views


def _searchable(array: NDArray[np.uint8]) -> Any:
    reader = faiss.ZeroCopyIOReader(faiss.swig_ptr(array), array.size)  # type: ignore[attr-defined]
    index: Any = faiss.read_index(reader)
    index.referenced_objects = [array]  # FAISS's way to keep borrowed memory alive
    return index


def _with_tuples(row: list[Any]) -> list[Any]:
    return [tuple(value) if type(value) is list else value for value in row]


class _Pages(Mapping[str, Page]):
    """A cause's pages, decoded when they are first read, as a diagnosis shows only a few."""

    def __init__(self, packed: NDArray[np.uint8]) -> None:
        self._packed = packed

    @cached_property
    def _by_language(self) -> dict[str, Page]:
        return {
            lang: Page(title, why, check, tuple(Fix(text, tuple(tags)) for text, tags in fixes))
            for lang, (title, why, check, fixes) in json.loads(self._packed.tobytes()).items()
        }

    def __getitem__(self, lang: str) -> Page:
        return self._by_language[lang]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_language)

    def __len__(self) -> int:
        return len(self._by_language)


def _knowledge(arrays: dict[str, Any]) -> Knowledge:
    causes, symptoms, facts, signatures, cases = json.loads(arrays["knowledge"].tobytes())
    pages = map(_Pages, np.split(arrays["pages"], arrays["page_ends"][:-1]))
    return Knowledge(
        {row[0]: Cause(*_with_tuples(row))._replace(pages=own) for row, own in zip(causes, pages, strict=True)},
        {name: Symptom(*row) for name, row in symptoms.items()},
        {name: Fact(*_with_tuples(row)) for name, row in facts.items()},
        tuple(
            Signature(role, owner, pattern, when, tuple(taught)) for role, owner, pattern, when, taught in signatures
        ),
        tuple(Case(source, lang, text, tuple(ids), *rest) for source, lang, text, ids, *rest in cases),
    )


def unpack(packed: memoryview, encoder: Encoder, version: str) -> Index:
    arrays = _views(packed)
    return Index(
        version,
        _knowledge(arrays),
        Prefilter(*(arrays[field.name] for field in fields(Prefilter))),
        encoder,
        Lexical(*(arrays[field.name] for field in fields(Lexical))),
        arrays["centres"],
        arrays["reply_centres"],
        _searchable(arrays["cases"]),
    )

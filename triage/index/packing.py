"""An index as bytes: safetensors with a checksum, and no pickle. Reading copies no array."""

import json
import zlib
from dataclasses import fields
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


def _row(record: Any) -> list[Any]:
    return [getattr(record, field.name) for field in fields(record)]


def _json_array(value: object) -> NDArray[np.uint8]:
    return np.frombuffer(json.dumps(value, default=_row, separators=(",", ":")).encode(), np.uint8)


def pack(index: Index) -> bytes:
    arrays = {
        "knowledge": _json_array(index.knowledge),
        "centres": index.centres,
        "examples": faiss.serialize_index(index.examples),
        "example_labels": index.example_labels,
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


def _page(title: str, why: str, check: str, fixes: list[list[Any]]) -> Page:
    return Page(title, why, check, tuple(Fix(text, tuple(tags)) for text, tags in fixes))


def _cause(row: list[Any]) -> Cause:
    cause = Cause(*_with_tuples(row))
    stored: dict[str, Any] = cause.pages
    stored.update({lang: _page(*page) for lang, page in stored.items()})
    return cause


def _knowledge(array: NDArray[np.uint8]) -> Knowledge:
    causes, symptoms, facts, signatures, cases, *_ = json.loads(str(array.data, "ascii"))
    return Knowledge(
        {name: _cause(row) for name, row in causes.items()},
        {name: Symptom(*row) for name, row in symptoms.items()},
        {name: Fact(*_with_tuples(row)) for name, row in facts.items()},
        tuple(Signature(*_with_tuples(row)) for row in signatures),
        tuple(Case(*_with_tuples(row)) for row in cases),
    )


def unpack(packed: memoryview, encoder: Encoder, version: str) -> Index:
    arrays = _views(packed)
    return Index(
        version,
        _knowledge(arrays["knowledge"]),
        Prefilter(*(arrays[field.name] for field in fields(Prefilter))),
        encoder,
        Lexical(*(arrays[field.name] for field in fields(Lexical))),
        arrays["centres"],
        _searchable(arrays["examples"]),
        arrays["example_labels"],
        _searchable(arrays["cases"]),
    )

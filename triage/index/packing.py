"""An index as bytes: safetensors with a checksum, and no pickle."""

import json
import zlib
from dataclasses import asdict
from typing import Any

import faiss
import numpy as np
import safetensors.numpy

from triage.index.encoder import Encoder
from triage.index.index import Index
from triage.index.lexical import Lexical
from triage.knowledge.records import Case, Cause, Fact, Fix, Knowledge, Page, Signature, Symptom

CHECKSUM_BYTES = 4


def checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(CHECKSUM_BYTES, "big")


def pack(index: Index) -> bytes:
    text = json.dumps([asdict(index.knowledge), index.required_words], ensure_ascii=False, separators=(",", ":"))
    arrays = {
        "knowledge": np.frombuffer(text.encode(), np.uint8),
        "centres": index.centres,
        "examples": faiss.serialize_index(index.examples),
        "example_labels": index.example_labels,
        "cases": faiss.serialize_index(index.cases),
        **vars(index.lexical),
    }
    return safetensors.numpy.save(arrays)


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}


def _cause(fields: dict[str, Any]) -> Cause:
    pages = {
        lang: Page(**page | {"fixes": tuple(Fix(fix["text"], tuple(fix["tags"])) for fix in page["fixes"])})
        for lang, page in fields["pages"].items()
    }
    return Cause(**_with_tuples(fields | {"pages": pages}))


def unpack(body: bytes, encoder: Encoder, version: str) -> Index:
    arrays: dict[str, Any] = safetensors.numpy.load(body)
    stored, required = json.loads(arrays["knowledge"].tobytes())
    knowledge = Knowledge(
        {name: _cause(fields) for name, fields in stored["causes"].items()},
        {name: Symptom(**fields) for name, fields in stored["symptoms"].items()},
        {name: Fact(**_with_tuples(fields)) for name, fields in stored["facts"].items()},
        tuple(Signature(**_with_tuples(fields)) for fields in stored["signatures"]),
        tuple(Case(**_with_tuples(fields)) for fields in stored["cases"]),
    )
    lexical = Lexical(arrays["idf"], arrays["starts"], arrays["labels"], arrays["weights"])
    examples, cases = (faiss.deserialize_index(arrays[name]) for name in ("examples", "cases"))
    return Index(
        version, knowledge, required, encoder, lexical, arrays["centres"], examples, arrays["example_labels"], cases
    )

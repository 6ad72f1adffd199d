import os
from dataclasses import replace

import numpy as np
import pytest

from triage.errors import TriageError
from triage.index.encoder import Encoder
from triage.knowledge.load import load
from triage.knowledge.locations import shipped
from triage.rank.ranker import Ranker
from triage.train.weights import Row, fit_weights

TEXTS = ["loss变成nan了", "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB", "Ünïcödé 🙂 ＮａＮ", ""]


@pytest.fixture
def sentence_transformers():
    if os.environ.get("CI"):
        return __import__("sentence_transformers")
    return pytest.importorskip("sentence_transformers", reason="needs the train extra")


def test_the_fast_path_gives_the_vectors_of_sentence_transformers(sentence_transformers):
    from triage.train.encoder import as_sentence_transformer

    encoder = Encoder.load()
    model = as_sentence_transformer(encoder.tokenizer, encoder.table * encoder.scales[:, None])
    np.testing.assert_allclose(encoder.encode(TEXTS), model.encode(TEXTS, normalize_embeddings=True), atol=1e-5)


def test_training_from_a_folder_writes_a_model_that_loads(sentence_transformers, tmp_path):
    from triage.train.encoder import as_sentence_transformer
    from triage.train.pipeline import train

    tokenizer = Encoder.load().tokenizer
    table = np.random.default_rng(0).normal(size=(tokenizer.get_vocab_size(), 16)).astype(np.float32)
    as_sentence_transformer(tokenizer, table).save(str(tmp_path / "base"), create_model_card=False)
    whole = load([shipped("kb")])
    small = replace(whole, cases=whole.cases[::12], reserved=whole.reserved[::12], phrasings=whole.phrasings[::40])
    train(small, str(tmp_path / "base"), tmp_path, lambda step: None)
    nan, also_nan, memory = Encoder.load(tmp_path).encode(["the loss is nan", "loss became nan", "out of memory"])
    assert nan @ also_nan > nan @ memory
    assert Ranker.load(tmp_path).weights["loud"]["signatures.names"] > 0


def test_a_base_that_cannot_be_loaded_is_one_clear_error(sentence_transformers, tmp_path):
    from triage.train.pipeline import load_base

    with pytest.raises(TriageError, match="Cannot load the base model"):
        load_base(str(tmp_path))


def test_a_telling_feature_earns_weight_and_a_misleading_one_none():
    right = np.eye(4, dtype=bool)
    rows = [Row({"a.good": each * 1.0, "a.bad": ~each * 1.0}, "loud", each, each, each) for each in right]
    weights = fit_weights(rows, ["a.good", "a.bad"])["loud"]
    assert weights["a.good"] > 1
    assert weights["a.bad"] == 0

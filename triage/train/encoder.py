"""Training the static encoder so that reports of one cause lie together, whatever their language."""

from collections.abc import Sequence

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import StaticEmbedding
from tokenizers import Tokenizer
from torch.nn.functional import cross_entropy, normalize

from triage.index.build import Example
from triage.index.encoder import Encoder, Floats

# Chosen by cross-validation on the open cases. A low scale and heavy dropout keep it from learning single phrasings.
_EPOCHS = 30
_BATCH = 256
_LEARNING_RATE = 0.01
_SCALE = 8.0
_TOKEN_DROPOUT = 0.8


def as_sentence_transformer(tokenizer: Tokenizer, table: Floats) -> SentenceTransformer:
    return SentenceTransformer(modules=[StaticEmbedding(tokenizer, embedding_weights=table.copy())], device="cpu")


def train_encoder(tokenizer: Tokenizer, table: Floats, examples: Sequence[Example], label_count: int) -> Encoder:
    """Normalised softmax: each example is drawn towards a learned direction for its cause."""
    model = as_sentence_transformer(tokenizer, table)
    bag = model[0].embedding
    bag.sparse = True
    encodings = tokenizer.encode_batch([example.text for example in examples], add_special_tokens=False)
    tokens = [np.array(encoding.ids, np.int64) for encoding in encodings]
    labels = torch.tensor([example.label for example in examples])

    def embed(rows: Sequence[np.ndarray]) -> torch.Tensor:
        offsets = torch.from_numpy(np.cumsum([0, *map(len, rows[:-1])]))
        features = {"input_ids": torch.from_numpy(np.concatenate(rows)), "offsets": offsets}
        return normalize(model(features)["sentence_embedding"])

    with torch.no_grad():
        means = torch.zeros(label_count, table.shape[1]).index_add(0, labels, embed(tokens))
    directions = torch.nn.Parameter(normalize(means))
    optimisers = [
        torch.optim.SparseAdam([bag.weight], _LEARNING_RATE),
        torch.optim.Adam([directions], _LEARNING_RATE / 6),
    ]
    random = np.random.default_rng(0)
    for epoch in range(_EPOCHS):
        optimisers[0].param_groups[0]["lr"] = _LEARNING_RATE * (1 - epoch / _EPOCHS)
        for batch in np.array_split(random.permutation(len(tokens)), 1 + len(tokens) // _BATCH):
            rows = [tokens[row][random.random(len(tokens[row])) > _TOKEN_DROPOUT] for row in batch]
            cross_entropy(_SCALE * embed(rows) @ normalize(directions).T, labels[batch]).backward()
            for optimiser in optimisers:
                optimiser.step()
                optimiser.zero_grad()
    return Encoder.quantised(tokenizer, bag.weight.detach().numpy())

"""Texts of 600 tokens go into a BERT with 512 positions. Fix: truncate."""

from transformers import BertConfig, BertForSequenceClassification

from lab.failures import raises
from lab.language import tokenizer, train

FAILS = raises(r"\(600\).*\(512\)|512.*600|600.*512")
FACTS = {"framework": "transformers", "task": "text", "long-samples": "yes"}


def main(fixed: bool) -> None:
    config = BertConfig(
        vocab_size=32,
        hidden_size=16,
        num_hidden_layers=1,
        num_attention_heads=1,
        intermediate_size=16,
        attention_probs_dropout_prob=0,
    )
    texts = [" ".join([word] * 600) for word in ("w0", "w1")] * 8
    encoded = tokenizer()(texts, truncation=fixed, max_length=512 if fixed else None)["input_ids"]
    train(
        BertForSequenceClassification(config),
        [{"input_ids": ids, "labels": row % 2} for row, ids in enumerate(encoded)],
    )

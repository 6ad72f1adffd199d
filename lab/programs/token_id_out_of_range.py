"""A token is added to the tokenizer but not to the model. Fix: resize_token_embeddings."""

from lab.failures import raises
from lab.language import gpt, sentences, tokenizer, train

FAILS = raises("index out of range in self")
FACTS = {"framework": "transformers", "task": "llm"}


def main(fixed: bool) -> None:
    encode, model = tokenizer(), gpt()
    encode.add_tokens(["<user>"])
    if fixed:
        model.resize_token_embeddings(len(encode), mean_resizing=False)
    encoded = encode([f"<user> {text}" for text in sentences(12)])["input_ids"]
    train(model, [{"input_ids": ids, "labels": ids} for ids in encoded])

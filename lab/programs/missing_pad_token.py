"""A GPT-style tokenizer is asked to pad. Fix: reuse an existing token, and tell the model."""

from lab.failures import raises
from lab.language import gpt, sentences, tokenizer, train

FAILS = raises("does not have a padding token")
FACTS = {"framework": "transformers", "task": "llm"}


def main(fixed: bool) -> None:
    encode, model = tokenizer(), gpt()
    if fixed:
        encode.pad_token = encode.unk_token or encode.eos_token
        model.config.pad_token_id = encode.pad_token_id
    batch = encode(sentences(8) + sentences(12), padding=True, return_tensors="pt")
    rows = zip(batch["input_ids"], batch["attention_mask"], strict=True)
    train(
        model,
        [{"input_ids": ids, "attention_mask": mask, "labels": ids.masked_fill(mask == 0, -100)} for ids, mask in rows],
    )

"""A GPT-style tokenizer is asked to pad. Fix: pad with the end token, and mask the padding in the labels."""

from lab.failures import raises
from lab.language import gpt, sentences, tokenizer, train

FAILS = raises("does not have a padding token")
FACTS = {"framework": "transformers", "task": "llm"}


def main(fixed: bool) -> None:
    encode = tokenizer()
    if fixed:
        encode.pad_token = encode.eos_token
    batch = encode(sentences(8) + sentences(12), padding=True, return_tensors="pt")
    rows = zip(batch["input_ids"], batch["attention_mask"], strict=True)
    train(
        gpt(),
        [{"input_ids": ids, "attention_mask": mask, "labels": ids.masked_fill(mask == 0, -100)} for ids, mask in rows],
    )

"""The length limit cuts off every answer, leaving only the masked prompt. Fix: a limit that holds the answer."""

from lab.failures import no_progress
from lab.language import gpt, sentences, tokenizer, train

FAILS = no_progress
FACTS = {
    "framework": "transformers",
    "task": "llm",
    "architecture": "transformer",
    "data": "own",
    "dataset-size": "small",
    "long-samples": "yes",
    "onset": "first-step",
    "weights-change": "no",
    "loss-trend": "flat",
}
PROMPT_TOKENS = 16


def main(fixed: bool) -> None:
    encoded = tokenizer()(sentences(24), truncation=True, max_length=24 if fixed else 16)["input_ids"]
    train(gpt(), [{"input_ids": ids, "labels": [-100] * PROMPT_TOKENS + ids[PROMPT_TOKENS:]} for ids in encoded])

"""A toy language, with a tokenizer and a Transformers model made on the spot. Nothing is downloaded."""

from collections.abc import Mapping, Sequence
from typing import Any

from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import GPT2Config, GPT2LMHeadModel, PreTrainedTokenizerFast, Trainer, TrainingArguments

WORDS = [f"w{number}" for number in range(30)]


def sentences(length: int) -> list[str]:
    """Each counts on from some word, so the next word can be learned."""
    return [" ".join(WORDS[(start + i) % len(WORDS)] for i in range(length)) for start in range(240)]


def tokenizer() -> PreTrainedTokenizerFast:
    vocabulary = {word: index for index, word in enumerate(["<unk>", "<eos>", *WORDS])}
    core = Tokenizer(models.WordLevel(vocabulary, unk_token="<unk>"))
    core.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    return PreTrainedTokenizerFast(tokenizer_object=core, unk_token="<unk>", eos_token="<eos>")


def gpt() -> GPT2LMHeadModel:
    config = GPT2Config(vocab_size=len(WORDS) + 2, n_embd=32, n_layer=1, n_head=2, bos_token_id=1, eos_token_id=1)
    return GPT2LMHeadModel(config)


def train(model: Any, rows: Sequence[Mapping[str, Any]]) -> None:
    arguments = TrainingArguments(
        "out",
        max_steps=60,
        logging_steps=5,
        learning_rate=5e-3,
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
        use_cpu=True,
    )
    Trainer(model, arguments, train_dataset=rows).train()

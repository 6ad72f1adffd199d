"""`triage kb train`, from the base model to the files that ship."""

from collections.abc import Callable
from pathlib import Path

from sentence_transformers import SentenceTransformer

from triage.errors import TriageError
from triage.index.build import Example, build_index, case_example, written_examples
from triage.index.encoder import Encoder
from triage.knowledge.records import Knowledge
from triage.train.calibration import calibrate
from triage.train.distil import build_tokenizer, distil
from triage.train.encoder import train_encoder
from triage.train.folds import case_rows, out_of_fold_rows
from triage.train.weights import fit_weights

# Real reports are few beside the phrasings, and closer to what users paste.
_CASE_REPEATS = 3


def load_base(name: str) -> SentenceTransformer:
    try:
        # Some models are stored in bfloat16, which is many times slower on a CPU.
        base: SentenceTransformer = SentenceTransformer(name, device="cpu").float()
    except (OSError, ValueError) as error:
        raise TriageError("base-model", base=name, reason=str(error).strip().partition("\n")[0]) from error
    return base


def training_examples(knowledge: Knowledge) -> list[Example]:
    return written_examples(knowledge) + [case_example(case, knowledge) for case in knowledge.cases] * _CASE_REPEATS


def distinct_texts(knowledge: Knowledge) -> list[str]:
    return list(dict.fromkeys(example.text for example in training_examples(knowledge)))


def encoder_trainer(base: SentenceTransformer, knowledge: Knowledge) -> Callable[[Knowledge], Encoder]:
    """Distils once. The result trains an encoder from that same start on any part of the knowledge base."""
    texts = distinct_texts(knowledge)
    tokenizer = build_tokenizer(base, texts)
    table = distil(base, tokenizer, texts)
    return lambda known: train_encoder(tokenizer, table, training_examples(known), len(known.labels))


def train(knowledge: Knowledge, base_name: str, folder: Path, announce: Callable[[str], None]) -> None:
    announce("distil")
    trained_on = encoder_trainer(load_base(base_name), knowledge)
    announce("fit")
    rows = [row for _, _, row in out_of_fold_rows(knowledge, trained_on)]
    weights = fit_weights(rows, list(rows[0].features))
    announce("calibrate")
    encoder = trained_on(knowledge)
    reserved = case_rows(knowledge.reserved, build_index(knowledge, encoder, "calibration"))
    ranker = calibrate(weights, [row for _, stage, row in reserved if stage == "paste"])
    encoder.save(folder)
    ranker.save(folder)

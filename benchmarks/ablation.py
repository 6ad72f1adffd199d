"""What each signal earns on the reserved cases, and retrieval beside the base transformer. Needs the `train` extra.

python -m benchmarks.ablation [BASE]
"""

import sys
from collections.abc import Iterator, Sequence

import numpy as np
from sentence_transformers import SentenceTransformer

from triage.cli.kb import DEFAULT_BASE
from triage.index.build import build_index, case_example
from triage.index.encoder import Floats
from triage.knowledge.load import load
from triage.knowledge.locations import shipped
from triage.knowledge.records import Case, Knowledge
from triage.rank import facts
from triage.rank.ranker import Ranker
from triage.train.folds import case_rows, out_of_fold_rows
from triage.train.pipeline import encoder_trainer, load_base
from triage.train.weights import Row, fit_weights

SIGNALS = ("signatures", "symptoms", "facts", "lexical", "embedding")
GROUPS = ("nan-loss", "nan-gradient", "accuracy-zero")


def ablation(fitting: Sequence[Row], reserved: Sequence[tuple[Case, Row]]) -> Iterator[str]:
    """The weights are fitted again without each signal, so the others may take over its work."""
    yield f"| Left out | top1 | top3 | {' | '.join(f'top1, {group}' for group in GROUPS)} |\n{'|---' * 6}|"
    for signal in ("nothing", *SIGNALS):
        left_out = facts.SIGNALS if signal == "facts" else (signal,)
        names = [name for name in fitting[0].features if name.partition(".")[0] not in left_out]
        ranker = Ranker(fit_weights(fitting, names), 1, 1)
        right = np.array([row.right[np.argsort(-ranker.scores(row.features, row.regime)[:-1])] for _, row in reserved])
        groups = [right[[case.symptom == group for case, _ in reserved], 0].mean() for group in GROUPS]
        figures = [right[:, 0].mean(), right[:, :3].any(axis=1).mean(), *groups]
        yield f"| {signal} | {' | '.join(f'{figure:.2f}' for figure in figures)} |"


def base_retrieval(base: SentenceTransformer, knowledge: Knowledge) -> Iterator[str]:
    def embed(cases: Sequence[Case]) -> Floats:
        texts = [case_example(case, knowledge).text for case in cases]
        return np.asarray(base.encode(texts, normalize_embeddings=True), np.float32)

    def causes(case: Case) -> set[str]:
        return {knowledge.broad(cause) for cause in case.causes}

    solved = [case for case in knowledge.reserved if case.causes]
    order = np.argsort(-embed(solved) @ embed(knowledge.cases).T)
    for name, any_language in (("nearest3", True), ("nearest3_other_language", False)):
        found = []
        for case, places in zip(solved, order, strict=True):
            others = [knowledge.cases[at] for at in places if any_language or knowledge.cases[at].lang != case.lang]
            found.append(any(causes(case) & causes(other) for other in others[:3]))
        yield f"{name} with the base transformer: {np.mean(found):.2f}"


def main() -> None:
    knowledge = load([shipped("kb")])
    base = load_base(sys.argv[1] if len(sys.argv) > 1 else DEFAULT_BASE)
    trained_on = encoder_trainer(base, knowledge)
    fitting = [row for _, _, row in out_of_fold_rows(knowledge, trained_on)]
    rows = case_rows(knowledge.reserved, build_index(knowledge, trained_on(knowledge), "ablation"))
    reserved = [(case, row) for case, stage, row in rows if stage == "paste" and case.causes]
    print(*ablation(fitting, reserved), *base_retrieval(base, knowledge), sep="\n")


if __name__ == "__main__":
    main()

"""One observation, ranked."""

from dataclasses import dataclass

import numpy as np

from triage.diagnosis import Verdict
from triage.index.encoder import Floats
from triage.index.index import Index
from triage.knowledge.records import Knowledge
from triage.observe.observation import Observation
from triage.rank.features import Featurer, Features
from triage.rank.grounds import grounded
from triage.rank.ranker import Ranker, keeping_in_view, named, regime, softmax, trusting


@dataclass(frozen=True)
class Ranking:
    verdict: Verdict
    probabilities: Floats  # for each of `Knowledge.labels`
    causes: tuple[tuple[str, float], ...]  # the likeliest first; narrow ids where one fits
    contributions: Features  # each feature times its weight
    vector: Floats  # of the digest


def _narrowest(seen: Observation, knowledge: Knowledge) -> dict[str, str]:
    """A child page stands in for its parent when its own message is in the paste."""
    signatures = [hit.signature for hit in (*seen.reply_hits, *seen.hits) if hit.signature.role != "hints"]
    children: dict[str, str] = {}
    for signature in sorted(signatures, key=lambda signature: signature.role != "names"):
        if (parent := knowledge.causes[signature.owner].parent) and signature.owner not in seen.ruled_out:
            children.setdefault(parent, signature.owner)
    return children


def rank(seen: Observation, index: Index, featurer: Featurer, ranker: Ranker) -> Ranking:
    knowledge = index.knowledge
    vector = index.encoder.encode([seen.digest])[0]
    features = featurer.features(seen, vector)
    contributions = ranker.contributions(features, regime(seen, knowledge))
    scores = np.sum(list(contributions.values()), axis=0)
    open_causes = np.array([label not in seen.ruled_out for label in knowledge.labels])
    scored = keeping_in_view(softmax(np.where(open_causes, scores, -np.inf)), features)
    probabilities = trusting(scored, named(seen, features), ranker.trust)
    order = [place for place in np.argsort(-probabilities[:-1], kind="stable").tolist() if open_causes[place]]
    labels, children = knowledge.labels, _narrowest(seen, knowledge)
    causes = tuple((children.get(labels[place], labels[place]), float(probabilities[place])) for place in order)
    verdict: Verdict = "unsure"
    if seen.good_shape:
        verdict = "healthy"
    elif not causes or probabilities[-1] > max(causes[0][1], ranker.abstain):
        verdict = "unknown"
    elif causes[0][1] >= ranker.sure and grounded(seen, knowledge)[order[0]]:
        verdict = "diagnosed"
    return Ranking(verdict, probabilities, causes if verdict in ("unsure", "diagnosed") else (), contributions, vector)

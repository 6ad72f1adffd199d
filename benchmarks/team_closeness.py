"""Measure how close a paste must be to a team's case. Run it with --write after the literal encoder changes.

Unrelated pairs are real threads of `kb/cases`. To be offered, a case must be closer than threads with another cause
come to each other; to overrule the built-in answer, closer than any two threads. The model-written incidents of
`team_incidents.jsonl` put a floor under both bars, from their unrelated pairs; their related pairs only test them.
"""

import argparse
import json
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from triage.answer.engine import default_engine
from triage.knowledge.load import load
from triage.knowledge.locations import kb_folders
from triage.paste import read_paste
from triage.team.closeness import SAME_ERROR_OVERLAP, SCALES_FILE, Closeness, Scale, load_scales
from triage.team.mixing import LEAST_LOG_ODDS
from triage.team.reading import WHOLE, Reader
from triage.team.recall import is_explained

# The quantiles of the nearest unrelated case that get even odds, and the least odds that count.
QUANTILES = {"offer": (0.99, 0.96), "overrule": (0.995, 0.97)}
SIZES = (10, 30, 100, 300, 700)
DRAWS = 30
# Other lines of one project's log, which must not make two of its errors alike, nor hide one.
LOG = "".join(
    f"[orca] INFO {line}\n"
    for line in (
        "loading recipe orca/pretrain-7b from the model registry",
        "mounted volumes corpus-web, corpus-code and scratch through the data gateway",
        "tokenizer orca-bpe-64k ready, packing documents to 4096",
        "telemetry goes to dashboard team-llm, heartbeat every 30 s",
    )
)
OTHER_LOG = "Using 8 devices\nRestoring the best snapshot of sweep lucky-river\nValidation sanity pass finished\n"


def fit(cosines: np.ndarray, at: tuple[float, float]) -> Scale:
    """`cosines` has a row for each paste and a column for each case, and -1 for pairs that are not unrelated."""
    random = np.random.default_rng(0)
    quantiles = []
    for size in SIZES:
        draws = [cosines[:, random.permutation(cosines.shape[1])[:size]].max(axis=1) for _ in range(DRAWS)]
        quantiles.append(np.quantile(np.concatenate(draws), at))
    even, least = np.array(quantiles).T
    growth, start = np.polyfit(np.log(SIZES), even, 1)
    width = np.median(even - least) / -LEAST_LOG_ODDS
    return Scale(*(round(float(each), 4) for each in (start, growth, width)))


def shares(log_odds: list[list[float]]) -> str:
    offer, overrule = np.array(log_odds).T
    return f"offered {(offer > LEAST_LOG_ODDS).mean():.2f}, overrules {(overrule > 0).mean():.2f}, of {len(offer)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help=f"replace {SCALES_FILE.name}")
    write = parser.parse_args().write
    engine = default_engine()
    reader, knowledge = Reader(engine.index), load(kb_folders())

    def probe(text: str) -> tuple:
        paste = read_paste(text)
        seen = engine.observe(paste)[0]
        return reader.of(seen, paste.lang), is_explained(seen)

    cases = [case for case in knowledge.cases if case.causes]
    probes = [probe(case.text) for case in cases]
    readings = [reading for reading, _ in probes]
    sources = np.array([case.source for case in cases])
    causes = [{case.source, *map(knowledge.broad, case.causes)} for case in cases]
    unrelated = np.array([[one.isdisjoint(other) for other in causes] for one in causes])
    langs = np.array([reading.lang for reading in readings])
    same_language = langs[:, None] == langs
    wholes = np.stack([reading.vectors[WHOLE] for reading in readings])
    cosines = wholes @ wholes.T
    # A team's incidents share words that public threads lack, which brings them closer to each other.
    incidents = [json.loads(line) for line in Path(__file__).with_name("team_incidents.jsonl").open(encoding="utf-8")]
    saved = [probe(each["saved"])[0] for each in incidents]
    retold = [probe(each[field])[0] for field in ("again", "other_language") for each in incidents]
    between = np.array([[one.cosine(other, WHOLE) for other in saved] for one in retold])
    between[np.tile(np.eye(len(saved), dtype=bool), (2, 1))] = -1
    alike = np.array([[one.lang == other.lang for other in saved] for one in retold])
    scales = {"offer": {}, "overrule": {}}
    for bar, threads in (("offer", unrelated), ("overrule", sources[:, None] != sources)):
        for kind, pairs, own in (("same-language", same_language, alike), ("other-language", ~same_language, ~alike)):
            scale = fit(np.where(threads & pairs, cosines, -1), QUANTILES[bar])
            floor = np.quantile(np.where(own, between, -1).max(axis=1), QUANTILES[bar][1])
            scales[bar][kind] = asdict(replace(scale, floor=round(float(floor - LEAST_LOG_ODDS * scale.width), 4)))
            print(bar, kind, scales[bar][kind])
    if write:
        SCALES_FILE.write_text(json.dumps(scales, indent=1) + "\n")
    closeness = Closeness(engine.index, load_scales())

    def closest(probed: tuple, stored: list, among: int) -> list[float]:
        return [max(closeness.log_odds(probed[0], stored, among, bar, is_explained=probed[1])) for bar in QUANTILES]

    output = [at for at, each in enumerate(incidents) if "\n" in each["other_language"]]
    prose = [at for at in range(len(incidents)) if at not in output]
    loud = [at for at in output if saved[at].error]
    logged = {at: probe(LOG + incidents[at]["saved"])[0] for at in loud}

    def told(field: str, places: list[int], before: str = "") -> list[tuple[int, tuple]]:
        return [(at, probe(before + incidents[at][field])) for at in places]

    for among in (20, 1000):
        print(f"in a store of {among}, the right case:")
        for name, pastes, store in (
            ("same output", told("again", output), saved),
            ("same output, other language", told("other_language", output), saved),
            ("same error in another log", told("again", loud, OTHER_LOG), logged),
            ("words only", told("again", prose), saved),
            ("words only, other language", told("other_language", prose), saved),
        ):
            print(f"  {name:34}", shares([closest(probed, [store[at]], among) for at, probed in pastes]))
    print("the nearest wrong case:")
    for name, pastes, store in (
        (
            "another incident",
            told("again", output + prose) + told("other_language", output + prose),
            dict(enumerate(saved)),
        ),
        ("another error in the same log", told("again", loud, LOG), logged),
    ):
        wrong = [closest(probed, [store[other] for other in store if other != at], 20) for at, probed in pastes]
        print(f"  {name:34}", shares(wrong))
    print(f"  {'an incident, for a real thread':34}", shares([closest(probed, saved, 20) for probed in probes]))
    nearest = np.argsort(-np.where(unrelated, cosines, -2), axis=1)[:, :6]
    wrong = [closest(probes[at], [readings[other] for other in row], len(cases)) for at, row in enumerate(nearest)]
    print(f"  {'a thread, for another thread':34}", shares(wrong))
    again = dict(told("again", loud))
    same = min(closeness.overlap(saved[at].error, again[at][0].error) for at in loud)
    other = max(closeness.overlap(saved[a].error, again[b][0].error) for a in loud for b in loud if a != b)
    print(f"overlap of errors: the same at least {same:.2f}, others at most {other:.2f}, bar {SAME_ERROR_OVERLAP}")


if __name__ == "__main__":
    main()

"""Do 1,000 team cases on one cause drown the built-in answers?

It scores the reserved cases, or a labelled file, before and after. The team's cases are the worst kind: the real
threads of `kb/cases`, of every cause, topped up with phrasings, and all filed under one cause.
"""

import argparse
import os
import random
import sys
import tempfile
from pathlib import Path

from triage import diagnose
from triage.answer.engine import default_engine
from triage.knowledge.load import load
from triage.knowledge.locations import kb_folders
from triage.measure.labelled import read_labelled
from triage.team.cases import TeamCase
from triage.team.library import close_stores, open_store

CASES, MOST_FALL = 1000, 0.02


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help='JSON Lines of {"text": ..., "causes": [...]}')
    parser.add_argument("--cause", default="team.everything")
    options, knowledge = parser.parse_args(), load(kb_folders())
    reports = read_labelled(options.file, default_engine().knowledge) if options.file else knowledge.reserved
    reports = [report for report in reports if report.causes]
    chance = random.Random(0)
    texts = [each.text for kind in (knowledge.cases, knowledge.phrasings) for each in chance.sample(kind, len(kind))]

    def top1() -> float:
        firsts = [[cause.parent or cause.id for cause in diagnose(each.text, top=1).causes] for each in reports]
        rights = [{knowledge.broad(cause) for cause in each.causes} for each in reports]
        return sum(not right.isdisjoint(first) for right, first in zip(rights, firsts, strict=True)) / len(reports)

    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("TRIAGE_DATABASE_URL", None)
        os.environ["TRIAGE_DATA_DIR"] = folder
        before = top1()
        open_store().add([TeamCase(text, options.cause, "A fix.", "One cause") for text in texts[:CASES]])
        after = top1()
        close_stores()
    print(f"top1 of {len(reports)} reports: {before:.3f} with no team cases, {after:.3f} with {CASES}")
    sys.exit(before - after > MOST_FALL)


if __name__ == "__main__":
    main()

"""The linter: what loads, yet is wrong."""

import ast
import json
import re
import shutil
import subprocess
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from triage.knowledge.files import Place, Problem
from triage.knowledge.load import Loader
from triage.knowledge.patterns import find, group_names
from triage.knowledge.placeholders import PLACEHOLDER, fill
from triage.knowledge.records import Knowledge
from triage.knowledge.threads import is_reserved, thread_key
from triage.paste import fold

_FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
# `git@host` is a login, and `name@2x.png` a file.
_EMAIL = re.compile(r"(?<![\w.+-])(?!git@)[A-Za-z0-9._+-]+@[A-Za-z][A-Za-z0-9-]*(\.[A-Za-z0-9-]+)*\.[a-z]{2,6}\b")


def _samples(loader: Loader) -> Iterator[Problem]:
    for place, signature, cue in loader.cues:
        for wanted, texts in ((True, cue.samples), (False, cue.near_misses)):
            for text in texts:
                if any(True for _ in find(signature, fold(text).encode())) != wanted:
                    yield Problem(place, f"{'misses its sample' if wanted else 'matches its near miss'} {text!r}")


def _syntax_error(language: str, code: str) -> str | None:
    try:
        if language == "python":
            ast.parse(code)
        elif language == "json":
            json.loads(code)
        elif language == "yaml":
            yaml.compose(code)
        elif language == "bash" and (bash := shutil.which("bash")):
            parsed = subprocess.run([bash, "-n"], input=code.encode(), capture_output=True, check=False)
            return parsed.stderr.decode(errors="replace").strip() if parsed.returncode else None
    except (SyntaxError, ValueError, yaml.YAMLError) as error:
        return str(error).splitlines()[0]
    return None


def _pages(loader: Loader, knowledge: Knowledge) -> Iterator[Problem]:
    experiments = {fact.id for fact in knowledge.facts.values() if fact.experiment}
    tags = experiments | set(knowledge.facts["framework"].values)
    for cause in knowledge.causes.values():
        body = loader.pages[cause.id]
        english, chinese = ([fix.tags for fix in page.fixes] for page in cause.pages.values())
        if english != chinese:
            yield Problem(body, "both languages must have the same fixes, with the same tags")
        for tag in sorted({tag for fix_tags in english for tag in fix_tags} - tags):
            yield Problem(body, f"the tag {tag} is neither a framework nor an experiment")
        captured = {name for s in knowledge.signatures if s.owner == cause.id for name in group_names(s.pattern)}
        text = body.path.read_text("utf-8-sig")
        for match in PLACEHOLDER.finditer(text):
            if match[1] not in captured:
                yield Problem(_place(body.path, text, match), f"no signature of this page captures {match[1]}")
        for match in _FENCE.finditer(text):
            if error := _syntax_error(match[1], fill(textwrap.dedent(match[2]))):
                yield Problem(_place(body.path, text, match), f"this {match[1]} block does not parse: {error}")


def _place(path: Path, text: str, match: re.Match[str]) -> Place:
    return Place(path, text.count("\n", 0, match.start()) + 1)


def _cases(loader: Loader, built_in: Path) -> Iterator[Problem]:
    seen: dict[str, list[tuple[Place, set[str]]]] = {}
    for place, case in loader.cases:
        same_thread = seen.setdefault(thread_key(case.source), [])
        for earlier, causes in same_thread:
            if not causes or not case.causes or causes & set(case.causes):
                yield Problem(place, f"duplicate of the thread at {earlier.path.name}:{earlier.line}")
        same_thread.append((place, set(case.causes)))
        # The founding threads shaped the design, so they can never be reserved.
        by_hash = built_in in place.path.parents and place.path.stem != "founding"
        if by_hash and is_reserved(case.source) != (place.path.parent.name == "reserved"):
            yield Problem(place, f"this repository is {'' if is_reserved(case.source) else 'not '}a reserved one")


def _reserved_lessons(loader: Loader) -> Iterator[Problem]:
    taught = [(place, source) for place, signature, _ in loader.cues for source in signature.learned_from]
    taught += [(place, phrasing.source) for place, phrasing in loader.phrasings if phrasing.source]
    founding = {case.source for place, case in loader.cases if place.path.stem == "founding"}
    for place, source in taught:
        if is_reserved(source) and source not in founding:
            yield Problem(place, "nothing may be learned from a reserved repository")


def _addresses(folder: Path) -> Iterator[Problem]:
    for path in sorted(folder.rglob("*")):
        if path.suffix in (".md", ".jsonl", ".yaml"):
            text = path.read_text("utf-8", errors="replace")
            for match in _EMAIL.finditer(text):
                yield Problem(_place(path, text, match), "holds an e-mail address")


def check(folders: Sequence[Path]) -> tuple[Knowledge, list[Problem]]:
    loader = Loader(folders)
    knowledge = loader.knowledge()
    problems = [*loader.problems, *_samples(loader), *_pages(loader, knowledge), *_cases(loader, folders[0])]
    problems.extend(problem for problem in _reserved_lessons(loader) if folders[0] in problem.place.path.parents)
    problems.extend(problem for folder in folders for problem in _addresses(folder))
    return knowledge, sorted(problems)


def case_counts(knowledge: Knowledge) -> dict[str, Counter[str]]:
    solved = [case for case in (*knowledge.cases, *knowledge.reserved) if case.causes]
    by_cause = Counter(dict.fromkeys(knowledge.causes, 0))
    by_cause.update(case.causes[0] for case in solved)
    return {
        "language": Counter(case.lang for case in solved),
        "symptom": Counter(case.symptom or "" for case in solved),
        "cause": by_cause,
    }

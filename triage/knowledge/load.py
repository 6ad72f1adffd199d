"""Folders in the format of `kb/` to one `Knowledge`, with every problem that would make it unusable."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import re2

from triage.errors import TriageError
from triage.knowledge import schema
from triage.knowledge.body import parse_body
from triage.knowledge.files import Place, Problem, YamlFile, json_lines, read_text
from triage.knowledge.patterns import compiled, holds
from triage.knowledge.records import (
    NO_CAUSE,
    TEAM_PREFIX,
    Case,
    Cause,
    Fact,
    Knowledge,
    Phrasing,
    Role,
    Signature,
    Symptom,
)

T = TypeVar("T")
_FRONT_MATTER = re.compile(r"---\n(.*?\n)---\n", re.DOTALL)
_CUE_FILES: dict[str, Role] = {"fallout.yaml": "fallout", "noise.yaml": "noise", "wording.yaml": "wording"}


class Loader:
    """Reads on construction. Keeps where each thing was written, for the linter."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.problems: list[Problem] = []
        self.cues: list[tuple[Place, Signature, schema.Cue]] = []
        self.cases: list[tuple[Place, Case]] = []
        self.phrasings: list[tuple[Place, Phrasing]] = []
        self.pages: dict[str, Place] = {}
        self._symptoms: dict[str, Symptom] = {}
        self._facts: dict[str, Fact] = {}
        self._causes: dict[str, Cause] = {}
        for folder in folders:
            self._read_vocabulary(folder)
        for folder in folders:
            reproduced = dict(self._read_reproductions(folder / "reproduced.json"))
            for path in sorted((folder / "causes").rglob("*.md")):
                self._read_page(path, reproduced.get(path.stem), built_in=folder == folders[0])
        for cause in self._causes.values():
            parent = self._causes.get(cause.parent or "")
            if cause.parent and (not parent or parent.parent):
                self._report(self.pages[cause.id], f"the parent {cause.parent} is not a cause without a parent")
        for folder in folders:
            self._read_reports(folder)

    def knowledge(self) -> Knowledge:
        return Knowledge(
            self._causes,
            self._symptoms,
            self._facts,
            tuple(signature for _, signature, _ in self.cues),
            cases=tuple(case for place, case in self.cases if place.path.parent.name != "reserved"),
            reserved=tuple(case for place, case in self.cases if place.path.parent.name == "reserved"),
            phrasings=tuple(phrasing for _, phrasing in self.phrasings),
        )

    def _report(self, place: Place, message: str) -> None:
        self.problems.append(Problem(place, message))

    def _entries(self, path: Path, shape: type[dict[str, T]]) -> Iterator[tuple[YamlFile, str, T]]:
        if path.exists():
            file = YamlFile(path, read_text(path, self.problems), self.problems)
            yield from ((file, key, entry) for key, entry in (file.validated(shape) or {}).items())

    def _add_cues(self, role: Role, owner: str, cues: Sequence[schema.Cue], file: YamlFile, *keys: str) -> None:
        for position, cue in enumerate(cues):
            place = file.place(*keys, position)
            try:
                compiled(cue.match)
                for clause in filter(None, cue.when.split(" and ")):
                    holds(clause, {})
            except re2.error as error:
                self._report(place, f"not an RE2 pattern: {error.args[0].decode(errors='replace')}")
            except ValueError as error:
                self._report(place, str(error))
            else:
                signature = Signature(getattr(cue, "role", role), owner, cue.match, cue.when, tuple(cue.learned_from))
                self.cues.append((place, signature, cue))

    def _read_vocabulary(self, folder: Path) -> None:
        for file, key, symptom in self._entries(folder / "symptoms.yaml", dict[str, schema.SymptomEntry]):
            self._symptoms[key] = Symptom(key, _both(symptom), symptom.shapes, symptom.silent, symptom.explains)
            self._add_cues("shows", key, symptom.cues, file, key, "cues")
        for path in sorted((folder / "facts").glob("*.yaml")):
            for file, key, fact in self._entries(path, dict[str, schema.FactEntry]):
                self._add_fact(file, key, fact)
        for name, role in _CUE_FILES.items():
            for file, key, cues in self._entries(folder / name, dict[str, list[schema.Cue]]):
                self._add_cues(role, key, cues, file, key)

    def _add_fact(self, file: YamlFile, key: str, fact: schema.FactEntry) -> None:
        yes, no = (given or word for given, word in ((fact.yes, "yes"), (fact.no, "no")))
        if fact.tries:
            yes, no = "cures", "no-help"
        self._facts[key] = Fact(
            key,
            _both(fact.name),
            _both(fact.question),
            _both(fact.how) if fact.how else None,
            {value: _both(entry) for value, entry in fact.values.items()},
            tuple(value for value in dict.fromkeys([*fact.offer, yes, *fact.values]) if value in fact.values),
            yes if yes in fact.values else None,
            no if no in fact.values else None,
            experiment=bool(fact.tries),
            about=tuple(fact.about),
        )
        self._check_known(file.place(key, "about"), "symptom", fact.about, self._symptoms)
        self._check_known(file.place(key, "offer"), f"value of {key}", fact.offer, fact.values)
        self._add_cues("tries", key, fact.tries, file, key, "tries")
        for value, entry in fact.values.items():
            self._add_cues("states", f"{key}={value}", entry.cues, file, key, "values", value, "cues")

    def _read_reproductions(self, path: Path) -> Iterator[tuple[str, str]]:
        for _, cause_id, run in self._entries(path, dict[str, schema.Reproduction]):  # JSON is YAML
            yield cause_id, f"{run.framework} {run.version}"

    def _check_known(self, place: Place, kind: str, names: Sequence[str], known: Mapping[str, object]) -> None:
        for name in names:
            if name not in known:
                self._report(place, f"no {kind} is called {name}")

    def _check_fact(self, place: Place, fact: str, values: Sequence[str]) -> None:
        self._check_known(place, "fact", [fact], self._facts)
        if fact in self._facts:
            self._check_known(place, f"value of {fact}", values, self._facts[fact].values)

    def _read_page(self, path: Path, reproduced: str | None, *, built_in: bool) -> None:
        text = read_text(path, self.problems)
        head = _FRONT_MATTER.match(text)
        if not head:
            return self._report(Place(path), "a page starts with front matter between two lines of ---")
        file = YamlFile(path, head[1], self.problems, first_line=2)
        front = file.validated(schema.FrontMatter)
        body = Place(path, head[0].count("\n") + 1)
        try:
            pages, references = parse_body(text[head.end() :])
        except ValueError as error:
            return self._report(body, str(error))
        if not front:
            return self._report(Place(path), "the front matter cannot be used")
        if front.id != path.stem or front.id in self._causes or front.id == NO_CAUSE:
            self._report(file.place("id"), f"the id {front.id} must be new, and the same as the file's name")
        if not built_in and not front.id.startswith(TEAM_PREFIX):
            self._report(file.place("id"), f"a team's id begins with {TEAM_PREFIX}")
        if built_in and len(pages) < 2:
            self._report(body, "a built-in page is written in both languages")
        self._check_known(file.place("symptoms"), "symptom", list(front.symptoms), self._symptoms)
        for fact, bearings in front.facts.items():
            self._check_fact(file.place("facts", fact), fact, list(bearings))
        self._add_cues("hints", front.id, front.signatures, file, "signatures")
        either = next(iter(pages.values()))
        both = {lang: pages.get(lang, either) for lang in ("en", "zh")}
        self.pages[front.id] = body
        self._causes[front.id] = Cause(
            front.id, path.parent.name, front.parent, front.symptoms, front.facts, both, references, reproduced
        )
        return None

    def _read_reports(self, folder: Path) -> None:
        for path in sorted((folder / "cases").rglob("*.jsonl")):
            for place, entry in json_lines(path, schema.CaseEntry, self.problems):
                self._check_known(place, "cause", entry.causes, self._causes)
                self._check_known(place, "symptom", [entry.symptom] if entry.symptom else [], self._symptoms)
                for fact, value in entry.facts.items():
                    self._check_fact(place, fact, [value])
                self.cases.append((place, _case(entry)))
        for path in sorted((folder / "phrasings").glob("*.jsonl")):
            for place, written in json_lines(path, schema.PhrasingEntry, self.problems):
                phrasing = _phrasing(written)
                self._check_known(place, "cause", phrasing.causes, self._causes)
                self.phrasings.append((place, phrasing))


def _both(entry: schema.Both) -> dict[str, str]:
    return {"en": entry.en, "zh": entry.zh}


def _case(entry: schema.CaseEntry) -> Case:
    title, fix = (_both(part) if part else None for part in (entry.title, entry.fix))
    return Case(
        entry.source,
        entry.lang,
        entry.text,
        tuple(entry.causes),
        title,
        fix,
        entry.framework,
        entry.symptom,
        entry.facts,
        entry.followup or "",
    )


def _phrasing(entry: schema.PhrasingEntry) -> Phrasing:
    causes = tuple(cause for cause in (entry.cause, *entry.also) if cause != NO_CAUSE)
    return Phrasing(causes, entry.text, entry.source or entry.after or "", entry.followup, bool(entry.source))


def load(folders: Sequence[Path]) -> Knowledge:
    loader = Loader(folders)
    if loader.problems:
        raise TriageError("kb-invalid", problem=loader.problems[0], count=len(loader.problems))
    return loader.knowledge()

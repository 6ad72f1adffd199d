"""Reading YAML and JSON Lines into validated entries, remembering the line of everything."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")
# The base loader reads every scalar as text, so the fact values `yes` and `no` stay words.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, order=True)
class Place:
    path: Path
    line: int = 1


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place.path}:{self.place.line}: {self.message}"


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def _describe(error: Any) -> str:
    return ": ".join(filter(None, [".".join(map(str, error["loc"])), error["msg"]]))


def read_text(path: Path, problems: list[Problem]) -> str:
    try:
        return path.read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        problems.append(Problem(Place(path), f"cannot be read as UTF-8 text: {error}"))
        return ""


class YamlFile:
    def __init__(self, path: Path, text: str, problems: list[Problem], first_line: int = 1) -> None:
        self._path, self._problems, self._first_line = path, problems, first_line
        self._root: yaml.Node | None = None
        try:
            self._root = yaml.compose(text, _Loader)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            place = Place(path, first_line + (mark.line if mark else 0))
            problems.append(Problem(place, f"not valid YAML: {getattr(error, 'problem', error)}"))

    def place(self, *keys: str | int) -> Place:
        """The line of the deepest node on this path that exists."""
        node = self._root
        for key in keys:
            children: Sequence[tuple[object, yaml.Node]] = ()
            if isinstance(node, yaml.MappingNode):
                children = [(name.value, value) for name, value in node.value]
            elif isinstance(node, yaml.SequenceNode):
                children = list(enumerate(node.value))
            node = next((child for name, child in children if name == key), node)
        return Place(self._path, self._first_line + (node.start_mark.line if node else 0))

    def _plain(self, node: yaml.Node) -> object:
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item) for item in node.value]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        mapping: dict[str, object] = {}
        for key, value in node.value:
            if str(key.value) in mapping:
                place = Place(self._path, self._first_line + key.start_mark.line)
                self._problems.append(Problem(place, f"the key {key.value} appears twice"))
            mapping[str(key.value)] = self._plain(value)
        return mapping

    def validated(self, shape: type[T]) -> T | None:
        if self._root is None:
            return None
        try:
            entry: T = _adapter(shape).validate_python(self._plain(self._root))
        except ValidationError as invalid:
            self._problems.extend(Problem(self.place(*error["loc"]), _describe(error)) for error in invalid.errors())
            return None
        return entry


def json_lines(path: Path, shape: type[T], problems: list[Problem]) -> Iterator[tuple[Place, T]]:
    adapter = _adapter(shape)
    for number, line in enumerate(read_text(path, problems).split("\n"), 1):
        if line.strip():
            try:
                yield Place(path, number), adapter.validate_json(line)
            except ValidationError as invalid:
                problems.extend(Problem(Place(path, number), _describe(error)) for error in invalid.errors())

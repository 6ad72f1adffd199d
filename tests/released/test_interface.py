"""What programs may rely on is listed in interface.txt. A line may be added to it, but never changed or removed.

Run this file with UPDATE_DOCS=1 to add what is new.
"""

import inspect
import json
import os
import re
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args

import click
import pytest

import triage
import triage.web
from triage.cli import main
from triage.diagnosis import Verdict
from triage.web.openapi import document

PINNED = Path(__file__).with_name("interface.txt")
PACKAGE = Path(triage.__file__).parent
MANUAL = "".join(path.read_text("utf-8") for path in (Path(__file__).parents[2] / "docs").glob("*.md"))


def python_names():
    for module in (triage, triage.web):
        for name in module.__all__:
            thing, path = getattr(module, name), f"python {module.__name__}.{name}"
            yield path
            if inspect.isfunction(thing):
                for each in inspect.signature(thing).parameters.values():
                    yield f"{path}({each.name}) {each.kind.name} {'required' if each.default is each.empty else ''}"
            else:
                members = [field.name for field in fields(thing)] if is_dataclass(thing) else vars(thing("empty"))
                yield from (f"{path}.{member}" for member in (*members, *vars(thing)) if not member.startswith("_"))


def flags(command, path):
    yield f"command {path}"
    for option in (each for each in command.params if isinstance(each, click.Option)):
        for flag in option.opts:
            yield f"command {path} {flag}"
            yield from (f"command {path} {flag} {choice}" for choice in getattr(option.type, "choices", ()))
    for child in command.list_commands(None) if isinstance(command, click.Group) else ():
        yield from flags(command.get_command(None, child), f"{path} {child}")


def json_fields(schema, schemas, path):
    """By path and type, so that the models behind them may be renamed."""
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    for either in schema.get("anyOf", ()):
        yield from json_fields(either, schemas, path)
    if schema.get("type") not in (None, "object", "array"):
        yield f"{path} {schema['type']}"
    if "items" in schema:
        yield from json_fields(schema["items"], schemas, f"{path}[]")
    for name, field in schema.get("properties", {}).items():
        yield f"{path}.{name}"
        yield from json_fields(field, schemas, f"{path}.{name}")


def routes():
    app = triage.web.create_app(triage.web.Settings())
    described = document(app)
    for address, operations in described["paths"].items():
        for method, operation in operations.items():
            route = f"route {method.upper()} {address}"
            yield from (f"{route} ?{each['name']}" for each in operation["parameters"] if each["in"] == "query")
            bodies = {status: each for status, each in operation["responses"].items() if status.startswith("2")}
            for side, body in {"body": operation.get("requestBody", {}), **bodies}.items():
                yield from [f"{route} {side}"] * bool(body)
                for media, content in body.get("content", {}).items():
                    yield f"{route} {side} {media}"
                    yield from json_fields(content["schema"], described["components"]["schemas"], f"{route} {side} ")
    yield from (f"page {rule.rule}" for rule in app.url_map.iter_rules() if rule.rule.startswith("/causes"))


def vocabulary(knowledge):
    yield from (f"verdict {verdict}" for verdict in get_args(Verdict))
    yield from (f"cause {cause}" for cause in knowledge.causes)
    yield from (f"symptom {symptom}" for symptom in knowledge.symptoms)
    yield from (f"fact {fact.id}={value}" for fact in knowledge.facts.values() for value in fact.values)
    for path in PACKAGE.glob("messages/*.json"):
        codes = [key.removeprefix("error.") for key in json.loads(path.read_bytes()) if key.startswith("error.")]
        yield from (f"error {code}" for code in codes if f"`{code}`" in MANUAL)  # the others never reach a program
    for path in PACKAGE.rglob("*.py"):
        yield from (f"setting {name}" for name in re.findall(r'"(TRIAGE_[A-Z_]+)"', path.read_text("utf-8")))


@pytest.fixture(scope="module")
def present(engine):
    parts = python_names(), flags(main, "triage"), routes(), vocabulary(engine.knowledge)
    return {line.strip() for part in parts for line in part}


def pinned():
    return set(PINNED.read_text("utf-8").splitlines())


def test_nothing_that_was_released_is_gone(present):
    assert pinned() - present == set()


def test_whatever_is_new_is_pinned(present):
    if os.environ.get("UPDATE_DOCS"):
        PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | present)), "utf-8")
    assert present - pinned() == set()


def test_every_setting_is_documented(present):
    assert [line for line in present if line.startswith("setting ") and f"`{line[8:]}`" not in MANUAL] == []

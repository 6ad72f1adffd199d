"""The OpenAPI document, from the routes and the models that validate their requests."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from flask import Flask
from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from triage.web.models import Failure

View = TypeVar("View", bound=Callable[..., Any])
Json = dict[str, Any]
_API_VERSION = "1"
_PATH_ARGUMENT = re.compile(r"<(?:\w+:)?(\w+)>")


@dataclass(frozen=True)
class Operation:
    """Decorates a view, whose docstring becomes the description."""

    gives: type | None
    body: type[BaseModel] | None = None
    query: type[BaseModel] | None = None
    other_bodies: Mapping[str, Json] = field(default_factory=dict)  # schemas by media type
    other_answers: Mapping[str, Json] = field(default_factory=dict)
    status: int = 200

    def __call__(self, view: View) -> View:
        view.__dict__["operation"] = self
        return view


def _parameters(path_arguments: set[str], query: type[BaseModel] | None) -> list[Json]:
    in_path = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string", "minLength": 1}}
        for name in sorted(path_arguments)
    ]
    in_query = [
        # A query has no null, so of `X | None` only X is left.
        {"name": name, "in": "query", "description": schema.get("description", ""), "schema": either[0]}
        for name, schema in (query.model_json_schema()["properties"] if query else {}).items()
        for either in [schema.get("anyOf", [schema])]
    ]
    return [*in_path, *in_query]


def document(app: Flask) -> Json:
    views = [(rule, app.view_functions[rule.endpoint]) for rule in app.url_map.iter_rules()]
    operations = [(rule, view, view.__dict__["operation"]) for rule, view in views if "operation" in view.__dict__]
    models = {Failure, *(model for *_, each in operations for model in (each.gives, each.body) if model)}
    mode: JsonSchemaMode = "validation"
    references, definitions = TypeAdapter.json_schemas(
        [(model, mode, TypeAdapter(model)) for model in models], ref_template="#/components/schemas/{model}"
    )

    def content(model: type | None) -> Json:
        return {"application/json": {"schema": references[model, mode]}} if model else {}

    paths: dict[str, Json] = {}
    for rule, view, operation in operations:
        answers = content(operation.gives) | {
            media: {"schema": each} for media, each in operation.other_answers.items()
        }
        described: Json = {
            "operationId": rule.endpoint.replace(".", "_"),
            "description": inspect.getdoc(view),
            "parameters": _parameters(rule.arguments, operation.query),
            "responses": {
                str(operation.status): {"description": "Done.", "content": answers},
                "4XX": {"description": "The request cannot be used.", "content": content(Failure)},
                "503": {"description": "Something that the service needs is down.", "content": content(Failure)},
            },
        }
        if operation.body or operation.other_bodies:
            others = {media: {"schema": schema} for media, schema in operation.other_bodies.items()}
            described["requestBody"] = {"required": True, "content": content(operation.body) | others}
        for method in sorted((rule.methods or set()) - {"HEAD", "OPTIONS"}):
            paths.setdefault(_PATH_ARGUMENT.sub(r"{\1}", rule.rule), {})[method.lower()] = described
    return {
        "openapi": "3.1.0",
        "info": {"title": "triage", "version": _API_VERSION},
        "paths": paths,
        "components": {
            "schemas": definitions["$defs"],
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
        "security": [{}, {"token": []}],  # whether one is needed depends on the deployment
    }

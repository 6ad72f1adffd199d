import re
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis.specs.openapi.checks import positive_data_acceptance

from triage.web import Settings, create_app

OPERATIONS = [("POST", "/api/v1/triage"), ("GET", "/api/v1/causes"), ("GET", "/api/v1/causes/{cause_id}")]


@pytest.fixture
def description(engine):
    return schemathesis.openapi.from_wsgi("/api/v1/openapi.json", create_app(Settings()))


@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_generated_requests_get_the_responses_that_the_document_describes(description, method, path, mode):
    @settings(max_examples=50, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(description[path][method].as_strategy(generation_mode=mode))
    def check(case):
        # A request can fit the schema and still be refused: a blank text, or a fact that the knowledge base lacks.
        case.call_and_validate(excluded_checks=[positive_data_acceptance])

    check()


def test_the_document_is_valid_openapi(description):
    description.validate()


def test_a_full_answer_fits_the_document(description, nan_log):
    case = description["/api/v1/triage"]["POST"].Case(body={"text": nan_log}, media_type="application/json")
    assert case.call_and_validate().json()["question"]


def test_the_health_check_and_a_real_page_fit_the_document(description):
    page = description["/api/v1/causes/{cause_id}"]["GET"].Case(path_parameters={"cause_id": "fp16-overflow"})
    assert page.call_and_validate().json()["similar"]
    assert description["/healthz"]["GET"].Case().call_and_validate().status_code == 200


def test_the_manual_names_every_field_of_an_answer(client):
    manual = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual))))
    schemas = client.get("/api/v1/openapi.json").json["components"]["schemas"]
    pending, fields = ["Answer", "CausePage", "TriageRequest"], set()
    while pending:
        schema = schemas[pending.pop()]
        fields |= set(schema["properties"])
        pending += re.findall(r"#/components/schemas/(\w+)", str(schema))
    assert fields - named == set()

"""What the programs declare, read without importing a framework."""

import ast

import pytest
import yaml

from lab.program import PROGRAMS, USUAL_FACTS, causes
from lab.record import ROOT, recorded

FACTS = {
    name: fact["values"]
    for path in ROOT.glob("kb/facts/*.yaml")
    for name, fact in yaml.load(path.read_bytes(), yaml.BaseLoader).items()
}


@pytest.mark.parametrize("cause", causes())
def test_a_program_has_a_page_and_gives_answers_that_exist(cause):
    assert list(ROOT.glob(f"kb/causes/*/{cause}.md"))
    module = ast.parse((PROGRAMS / f"{cause.replace('-', '_')}.py").read_bytes())
    [declared] = [ast.literal_eval(node.value) for node in module.body if ast.unparse(node).startswith("FACTS")]
    assert [(name, value) for name, value in (USUAL_FACTS | declared).items() if value not in FACTS[name]] == []


def test_every_reproduced_cause_has_a_program():
    assert recorded().keys() <= set(causes())

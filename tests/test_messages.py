import re
from pathlib import Path
from string import Formatter

import triage
from triage.messages import LANGUAGES, catalogue

USES = {"": re.compile(r'\bsay\(\s*"([\w.-]+)"'), "error.": re.compile(r'\bTriageError\(\s*"([\w-]+)"')}


def test_every_sentence_that_the_code_names_exists():
    source = "".join(path.read_text("utf-8") for path in Path(triage.__file__).parent.rglob("*.py"))
    named = {prefix + key for prefix, use in USES.items() for key in use.findall(source)}
    assert len(named) > 100
    assert named - catalogue().keys() == set()


def test_both_languages_of_a_sentence_take_the_same_values():
    for key, sentence in catalogue().items():
        english, chinese = (
            {field for _, field, _, _ in Formatter().parse(sentence[lang]) if field} for lang in LANGUAGES
        )
        assert english == chinese, key

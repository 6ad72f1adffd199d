import json

from triage.measure.figures import measure
from triage.measure.labelled import read_labelled
from triage.paste import read_paste


def test_a_report_that_names_no_language_is_searched_across_languages_by_that_of_its_text(engine, tmp_path):
    # A title finds its own case, so counting its own language as another would show.
    cases = [case for case in engine.knowledge.cases if case.title][::25]

    def across_languages(lines):
        path = tmp_path / "reports.jsonl"
        path.write_text("\n".join(map(json.dumps, lines)), "utf-8")
        return measure(engine, read_labelled(path, engine.knowledge))["nearest3_other_language"]

    unnamed = [{"text": case.title[case.lang], "causes": case.causes} for case in cases]
    named = [{**line, "lang": read_paste(line["text"]).lang} for line in unnamed]
    assert across_languages(unnamed) == across_languages(named)

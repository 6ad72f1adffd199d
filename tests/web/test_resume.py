import base64
import json
import zlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from triage import TriageError
from triage.paste import read_paste
from triage.web.resume import resume_token, resumed_paste


def opened(token):
    return zlib.decompress(base64.urlsafe_b64decode(token[2:])).decode()


def sealed(text):
    return "1." + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()


def places(value):
    """Every (container, key) in a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text())
def test_a_token_gives_back_the_paste(text):
    paste = read_paste(f"step 1 loss 0.5\nstep 2 loss nan\nValueError: {text.encode(errors='replace').decode()}")
    assert resumed_paste(resume_token(paste)) == paste


def test_the_fullest_paste_fits_in_a_token():
    def word(number):
        return "".join(chr(0x4E00 + (number * 131 + at * at) % 20_000) for at in range(600))

    errors = [f"Traceback (most recent call last):\nValueError: {word(n)}\n  {word(-n)}" for n in range(100)]
    paste = read_paste("\n".join([*(word(n)[: 60 + n % 60] for n in range(5000)), *errors]))
    assert resumed_paste(resume_token(paste)) == paste


def test_a_token_holds_no_secret():
    secret = "hf_" + "aB3dE5gH7j" * 4
    assert secret not in opened(resume_token(read_paste(f"ValueError: bad token {secret}")))


@pytest.mark.parametrize(
    "damage",
    [
        lambda token: token[:-8],
        lambda token: "2" + token[1:],
        lambda token: token + "中",
        lambda token: sealed(opened(token) + " " * (5 << 20)),
        lambda token: sealed(opened(token).replace('"lang":"en"', '"lang":"fr"')),
        lambda token: sealed(opened(token).replace('"lang":"en"', '"lang":"en","admin":true')),
        lambda token: sealed(opened(token).replace('"first":2.0', '"first":NaN')),
        lambda token: sealed(opened(token).replace('"nan-sudden"', '"no-such-shape"')),
        lambda token: sealed(
            opened(token).replace('"lines":[', '"lines":[' + '{"number":1,"text":"x","kind":"code"},' * 9000)
        ),
    ],
    ids=["cut", "version", "alphabet", "bomb", "language", "extra", "nan", "shape", "many lines"],
)
def test_a_token_that_the_reader_could_not_have_made_is_refused(nan_log, damage):
    with pytest.raises(TriageError) as refusal:
        resumed_paste(damage(resume_token(read_paste(nan_log))))
    assert refusal.value.code == "bad-resume"


@settings(derandomize=True, deadline=None, max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_an_edited_token_is_answered_or_refused_and_never_breaks_the_service(client, nan_log, data):
    record = json.loads(opened(resume_token(read_paste(nan_log))))
    for _ in range(3):
        container, key = data.draw(st.sampled_from(list(places(record))))
        like = {str: ["", "error", "\n"], int: [-1, 0, 10**30], float: [None, 1e308, -1e308, 5e-324], list: [[]]}
        container[key] = data.draw(st.sampled_from(like.get(type(container[key]), [container[key]])))
    token = sealed(json.dumps(record))
    assert client.post("/api/v1/triage", json={"resume": token}).status_code in (200, 400)
    assert client.post("/chat", data={"resume": token}).status_code in (200, 400)

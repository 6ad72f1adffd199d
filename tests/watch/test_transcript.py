from hypothesis import given, settings
from hypothesis import strategies as st

from triage.watch.transcript import LINE_BYTES, Transcript


@settings(derandomize=True)
@given(st.lists(st.binary(max_size=20)))
def test_a_short_stream_is_kept_whole_however_it_is_cut(chunks):
    transcript = Transcript()
    for chunk in chunks:
        transcript.add(1, chunk)
    assert transcript.read() == b"".join(chunks)


def test_a_warning_does_not_split_a_line_of_the_other_stream():
    transcript = Transcript()
    for stream, chunk in [(1, b"loss: 0."), (2, b"careful\n"), (1, b"25\n")]:
        transcript.add(stream, chunk)
    assert transcript.read() == b"careful\nloss: 0.25\n"


def test_a_long_run_keeps_its_start_its_pinned_part_and_its_end_at_their_line_numbers():
    transcript = Transcript(head_bytes=100, tail_bytes=200)
    for number in range(1, 5001):
        transcript.add(1, b"step %d\n" % number)
        if number == 2500:
            transcript.pin()
    kept = {number: line for number, line in enumerate(transcript.read().split(b"\n"), 1) if line}
    assert {1, 2490, 2500, 5000} <= kept.keys()
    assert len(kept) < 120
    assert all(line == b"step %d" % number for number, line in kept.items())


def test_output_without_line_breaks_is_bounded_too():
    transcript = Transcript(head_bytes=100, tail_bytes=200)
    for _ in range(1000):
        transcript.add(1, b"." * 10_000)
    assert len(transcript.read()) < 2 * LINE_BYTES

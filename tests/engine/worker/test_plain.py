"""The data that crosses between processes."""

import json

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from mlkata.grading.judge.results import Results
from mlkata.grading.run import Batch, Run
from mlkata.worker.plain import Foreign, pack, unpack
from mlkata.worker.protocol import Reply

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)
leaves = st.one_of(
    st.none(),
    st.integers(-(2**70), 2**70),
    st.floats(),
    st.text(max_size=5),
    arrays(st.sampled_from(["f8", ">f4", "i2", "u8", "?"]), st.sampled_from([(), 0, 3, (2, 2)])),
)
values = st.recursive(
    leaves,
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)


@seeded
@given(values)
def test_values_survive_the_trip(value):
    np.testing.assert_equal(unpack(json.loads(json.dumps(pack(value)))), value)


def test_an_object_crosses_as_its_name_only():
    endless = []
    endless.append(endless)
    assert unpack(pack(object())) == Foreign("object")
    assert "huge list" in json.dumps(pack(endless))


words = st.sampled_from(["case", "fault", "end", "value", "error", "a", "l", "t", "d", "f", "<f8"])
junk = st.recursive(
    words | st.integers(-2, 2) | st.none(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=2),
    max_leaves=8,
)


@seeded
@given(events=st.lists(st.tuples(words, junk), max_size=3))
def test_any_events_are_a_stop_and_never_an_error_of_the_judge(course_grader, events):
    key = course_grader.keys.get(course_grader.course.kata("mse"))
    lines = b"".join(json.dumps(event).encode() + b"\n" for event in events)
    answer = Results.read(Run(key, (Batch(tuple(key.cases), Reply(lines)),)))
    assert answer.stop is not None

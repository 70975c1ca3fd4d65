"""Every kata is graded both ways: right answers pass, and each wrong one fails by its own name."""

import pytest
from support import COURSE, ROOT

from mlkata.grading.key.variants import right_answers
from mlkata.teacher.verify.proof import Share, prove


@pytest.mark.parametrize("name", COURSE.katas)
def test_kata_is_proved(name, capfd):
    seeds = range(1) if COURSE.kata(name).libraries else range(2)
    proof = prove(Share([ROOT], name, seeds))
    assert proof.faults == []
    assert proof.verdicts >= 8
    assert capfd.readouterr().out == ""  # it would land in the middle of watch mode's screen


@pytest.mark.parametrize("name", [name for name, k in COURSE.katas.items() if not k.libraries])
def test_kata_has_five_other_right_answers(name):
    assert len({answer.text for answer in right_answers(COURSE, COURSE.kata(name))}) >= 5

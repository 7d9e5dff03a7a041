import pytest

from stumble.workflows.validate_project import project_checks
from support.projects import COMPILE, RIGHT, TESTS, WRONG, grade, project, sandbox

__all__ = ["sandbox"]

PLANTED = '[[planted]]\nname = "p"\nwhy = "It adds."\nbase = "start"\n'


def faults(task, sandbox):
    checks = project_checks(task, lambda code: grade(task, code, sandbox))
    return {name: detail for name, ok, detail in checks if not ok}


@pytest.mark.parametrize(
    ("claims", "fault"),
    [
        ('caught_by = ["doubles_ten"]\nfindings = ["TESTS-FAILED"]\noutcome = "wrong_answer"', None),
        ('caught_by = ["functional"]', None),
        ('caught_by = ["doubles_ten", "compile"]', "not caught by compile"),
        ('caught_by = ["doubles_two"]', "not caught by doubles_two; also caught by doubles_ten"),
        ('caught_by = ["functional"]\nfindings = []', "tagged TESTS-FAILED, not nothing"),
        ('caught_by = ["functional"]\noutcome = "timeout"', "wrong_answer, not timeout"),
    ],
)
def test_a_planted_submission_must_be_caught_by_exactly_its_own_checks(tmp_path, sandbox, claims, fault):
    task = project(tmp_path, COMPILE + TESTS + PLANTED + claims)
    assert faults(task, sandbox) == ({"planted p": fault} if fault else {})


@pytest.mark.parametrize(
    ("files", "check", "fault"),
    [
        ({"reference/src/double.sh": WRONG + "\n"}, "reference", "wanted 20"),
        ({"reference/README.md": "New"}, "reference", "README.md, which is not graded"),
        ({"start/src/double.sh": RIGHT}, "start", "the untouched start is solved"),
    ],
)
def test_the_reference_must_pass_and_the_start_must_not(tmp_path, sandbox, files, check, fault):
    found = faults(project(tmp_path, files=files), sandbox)
    assert list(found) == [check]
    assert fault in found[check]

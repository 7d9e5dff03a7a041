import pytest

from stumble.tasks import function
from support.grading import grade

STUB = (
    'from typing import List\n\ndef helper():\n    return 2\n\ndef double(n: List[int]):\n    """Twice."""\n'
)
TASK = function.TestedTask(
    id="t",
    title="t",
    description="Double it.",
    entry_point="double",
    stub=STUB,
    test="def check(candidate):\n    assert candidate(1) == helper()\n    assert candidate(4) == 8\n",
)


@pytest.mark.parametrize(
    "code",
    [STUB + "    return 2 * n", "def double(n: List): return 2 * n\nif __name__ == '__main__': input()"],
)
def test_a_completion_and_a_bare_function_both_pass(code):
    verdict = grade("python", code, TASK)
    assert (verdict.outcome, verdict.stages) == ("solved", {"check": "pass", "run": "pass"})


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        ("pass", "wrong_answer"),
        ("import os; os._exit(0)", "runtime_error"),
        ("raise SystemExit(0)", "runtime_error"),
        ("import os, sys; print(sys.stdin.read(), 'passed', flush=True); os._exit(0)", "runtime_error"),
        ("return type('Any', (), {'__eq__': lambda *_: True})()", "wrong_answer"),
        ("return (", "check_failed"),
        ("while True: pass", "timeout"),
    ],
)
def test_only_tests_that_ran_to_their_end_pass(body, outcome):
    assert grade("python", f"{STUB}    {body}", TASK, cpu_seconds=0.5).outcome == outcome


def test_a_failure_shows_one_assertion_and_only_in_the_held_out_case():
    verdict = grade("python", STUB + "    return 2", TASK)
    assert (verdict.case.given, verdict.case.got) == ("assert candidate(4) == 8", "the last call returned 2")
    assert verdict.output == {}


def test_an_exception_has_its_type_and_line():
    (diagnostic,) = grade("python", "def double(n):\n    return twice(n)", TASK).diagnostics
    assert (diagnostic.code, diagnostic.line) == ("NameError", 2)


def test_the_stub_does_not_stand_in_for_a_missing_function():
    assert grade("python", "x = 1", TASK).outcome == "check_failed"


def test_python_tests_do_not_apply_to_another_language():
    assert grade("typescript", "", TASK).outcome == "not_applicable"

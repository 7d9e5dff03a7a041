from pathlib import Path

import pytest

from stumble.workflows.mutants import mutants
from support.doubling import BROKEN, RIGHT, WRONG, write_suite

TASK = Path("suite/t0.toml")
FUNCTION = """
description = "Work it out."
[function]
name = "f"
params = {{ n = "int" }}
returns = "int"
[[cases]]
args = [2]
returns = {}
[[cases]]
args = [3]
returns = {}
"""


def failures(stumble, *flags):
    result = stumble("validate", "--suite", "suite", "--format", "json", *flags, expect=None)
    failed = [f"{c['name']}: {c['detail']}" for c in result.json["checks"] if c["status"] == "failed"]
    assert result.code == bool(failed)
    return " | ".join(failed)


def plant(code, caught_by, extra=""):
    planted = f'[[planted]]\nlanguage = "python"\nwhy = "a slip"\ncaught_by = {caught_by}\n{extra}\n'
    TASK.write_text(f"{TASK.read_text()}\n{planted}code = '''{code}'''")


@pytest.mark.parametrize("kind", ["program", "function"])
def test_a_scaffolded_task_validates_and_is_never_overwritten(stumble, kind):
    stumble("new", "task", "suite/first", "--kind", kind)
    assert failures(stumble) == ""
    assert "already exists" in stumble("new", "task", "first", "--dir", "suite", expect=2).err


def test_a_failing_reference_is_named_with_its_case(stumble):
    write_suite()
    Path("suite/t0.py").write_text(WRONG)
    assert "reference in python: wrong_answer: case 2" in failures(stumble)
    assert "suite/t0" in stumble("validate", "--suite", "suite", expect=1).out


@pytest.mark.parametrize(
    ("code", "caught_by", "extra", "said"),
    [
        (WRONG, ["run"], "", ""),
        (RIGHT, ["run"], "", "caught by nothing, not by run"),
        (BROKEN, ["run"], "", "caught by check, not by run"),
        (WRONG, ["check", "run"], "", "caught by run, not by check, run"),
        (WRONG, ["run"], 'outcome = "timeout"', "ends as wrong_answer, not as timeout"),
    ],
)
def test_a_planted_fault_must_be_caught_by_exactly_its_checks(stumble, code, caught_by, extra, said):
    write_suite()
    plant(code, caught_by, extra)
    found = failures(stumble)
    assert said in found and bool(found) == bool(said)


@pytest.mark.parametrize(
    ("cases", "said"), [([(1, 7), (2, 7)], "a constant program"), ([(1, 1), (2, 2)], "echoes its arguments")]
)
def test_cases_that_a_trivial_program_passes_fail(stumble, cases, said):
    write_suite(cases=cases)
    assert said in failures(stumble)


@pytest.mark.parametrize(
    ("returns", "said"),
    [
        ((7, 7), "a constant function"),
        ((2, 3), "echoes its argument 'n'"),
        ((1, 2**60), "not fit typescript"),
    ],
)
def test_weak_or_unfair_function_cases_fail(stumble, returns, said):
    Path("suite").mkdir()
    TASK.write_text(FUNCTION.format(*returns))
    assert said in failures(stumble)


@pytest.mark.parametrize(
    ("example", "leaks"),
    [("So 731 gives 1462.", True), ("`905` -> `1810`", True), ("So 731 is fine.", False)],
)
def test_a_case_shown_in_the_prompt_fails(stumble, example, leaks):
    write_suite()
    TASK.write_text(TASK.read_text().replace("(t0).", example))
    assert ("the prompt shows case" in failures(stumble)) == leaks


def test_an_absent_toolchain_is_listed_and_if_named_refused(stumble, monkeypatch):
    monkeypatch.setenv("PATH", "/usr/bin:/bin")
    write_suite()
    Path("suite/t0.0").write_text("anything")
    assert "zero: toolchain is absent" in stumble("validate", "--suite", "suite").out
    assert "install" in stumble("validate", "--suite", "suite", "--language", "zero", expect=2).err.lower()


def test_mutants_that_the_cases_miss_are_listed(stumble):
    write_suite()
    Path("suite/t0.py").write_text("import sys\nn = int(sys.argv[1])\nprint(2 * n if n < 5000 else 0)\n")
    found = stumble("validate", "--suite", "suite", "--mutants", "--format", "json").json["mutation"]
    assert (found["mutants"], found["killed"]) == (7, 4)
    assert {survivor["after"].partition(" if ")[2] for survivor in found["survivors"]} == {
        "n <= 5000 else 0)",
        "n < 5001 else 0)",
        "n < 5000 else 1)",
    }


def test_strings_and_comments_are_not_mutated():
    assert [m.after for m in mutants("x = 'a + 1' // y  # b < 2\n", ".py", 9, 0)] == [
        "x = 'a + 1' * y  # b < 2"
    ]
    assert mutants('f("a + 1") // b < 2\n', ".ts", 9, 0) == []


GENERATOR = (
    "def cases(rng):\n    n = rng.randrange(10**9)\n    yield {'args': [str(n)], 'stdout': f'{2 * n}\\n'}\n"
)


def test_a_seed_chooses_generated_cases_and_is_pinned(stumble):
    write_suite(cases=[(2, 4)])
    Path("suite/t0.cases.py").write_text(GENERATOR)
    Path("suite/t0.py").write_text(WRONG)
    first, again, other = (failures(stumble, "--seed", seed) for seed in (1, 1, 2))
    assert "case 2" in first and first == again != other
    stumble("baselines", "--suite", "suite", "--run-id", "r")
    assert (
        "seed changed" in stumble("baselines", "--suite", "suite", "--run-id", "r", "--seed", 1, expect=2).err
    )


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def cases(rng): 1 / 0", "ZeroDivisionError"),
        ("def cases(rng): yield {'args': []}", "no expected output"),
    ],
)
def test_a_broken_generator_is_bad_input(stumble, source, said):
    write_suite()
    Path("suite/t0.cases.py").write_text(source)
    error = stumble("validate", "--suite", "suite", expect=2).err
    assert "t0.cases.py" in error and said in error

import gzip
import json
from pathlib import Path

import pytest

from stumble.core.errors import BadInput
from stumble.tasks.loading import load_suite
from stumble.tasks.selection import load_suites
from support.benchmarks import HALVE, IS_SMALL, SHOUT, lines, write

CHAIN = {
    "type": "Chain",
    "form": "list",
    "empty": "End",
    "cons": "Link",
    "constructors": [{"name": "End"}, {"name": "Link", "args": ["Int", "Chain"], "fields": ["item", "rest"]}],
}
OPTION = {"type": "Option", "constructors": [{"name": "None"}, {"name": "Some", "args": ["Bool"]}]}


def problem(signature, cases=(), **more):
    tests = [{"args": args, "expected": expected} for args, expected in cases]
    return {
        **IS_SMALL,
        "entry_point": "f",
        "signature": f"public fn f({signature})",
        "test_cases": tests,
        **more,
    }


def outcomes(stumble, suite, task_id, codes):
    write("replies.jsonl", lines(*({"task_id": task_id, "completion": code} for code in codes)))
    stumble("run", "--suite", suite, "--replies", "replies.jsonl", "--run-id", "r")
    return stumble.outcomes()


def prompt(stumble, *args):
    return stumble("prompts", "--suite", "p.json", "--context", "none", *args).out


def test_zero_agent_bench_hands_stdin_over_as_a_file_and_checks_only_what_a_case_names(stumble):
    cases = [
        {"stdin": "a b", "expectedStdoutContains": ["B", "A"]},
        {"stdin": "", "expectedStdout": "\n", "expectedExitCode": 3},
    ]
    write("tasks/a.json", {**SHOUT, "testCases": cases})
    good = "import sys\nprint(open(sys.argv[1]).read().upper())\nsys.exit(3)"
    codes = [good, good.replace("open(sys.argv[1])", "sys.stdin"), good.replace("3", "0")]
    assert [outcome == "solved" for outcome in outcomes(stumble, "tasks", "01-shout", codes)] == [1, 0, 0]
    assert load_suite("tasks").tasks[0].tier == 2


def test_vera_bench_solutions_are_references_under_each_languages_name(stumble):
    write("vb/problems/tier1/VB_T1_001_small.json", IS_SMALL)
    write("vb/solutions/python/VB_T1_001_small.py", "def is_small(n): return n < 10")
    write("vb/solutions/python/VB_T1_0010_other.py", "wrong")
    write("vb/solutions/typescript/VB_T1_001_small.ts", "function isSmall(n: number) { return n < 10; }")
    write(
        "vb/solutions/vera/VB-T1-001_small.vera",
        "public fn is_small(@Nat -> @Bool) requires(true) ensures(true) effects(pure) { @Nat.0 < 10 }",
    )
    stumble("baselines", "--suite", "vb/problems", "--language", "python,typescript,vera", "--run-id", "r")
    assert stumble.outcomes() == ["solved"] * 3
    assert Path("vb/solutions").resolve() in load_suite("vb/problems/tier1").files


def test_vera_gets_its_own_description_and_the_contracts_only_in_full_spec(stumble):
    write("p.json", IS_SMALL)
    full, bare = (prompt(stumble, "--language", "vera", "--mode", m) for m in ("full-spec", "spec-from-nl"))
    assert "in Vera whether" in full
    assert "ensures(@Bool.result == (@Nat.0 < 10))" in full
    assert "@Bool.result" not in bare
    other = prompt(stumble, "--language", "typescript")
    assert "Say whether the number" in other
    assert "isSmall(arg1: number): boolean" in other


def test_a_problem_without_cases_is_checked_and_never_scored(stumble):
    write("p.json", problem("@Chain -> @Nat"))
    assert "Write a function named `f`." in prompt(stumble)
    assert (
        outcomes(stumble, "p.json", "VB-T1-001", ["def f(c): pass", "def f(", ""]) == ["not_applicable"] * 3
    )
    assert [t["attempts"][0]["stages"]["check"] for t in stumble.trials()] == ["pass", "fail", "not_run"]


def test_a_problem_with_no_result_is_graded_on_what_it_prints_trimmed(stumble):
    write("p.json", problem("@Unit -> @Unit", [([], "1\n2\n")]))
    codes = [f"def f(): print({text!r}, end='')" for text in ("1\n2\n", "1\n2", "1 2")]
    assert outcomes(stumble, "p.json", "VB-T1-001", codes) == ["solved", "solved", "wrong_answer"]


def test_a_problems_data_types_and_values_become_ours(tmp_path):
    cases = [([[5, 6], [1]], {"Some": ["true"]}), ([[], []], {"None": []})]
    source = problem("@Chain, @Array<Bool> -> @Option", cases, adt=CHAIN, return_adt=OPTION)
    (task,) = load_suite(str(write(tmp_path / "p.json", source))).tasks
    assert task.types["Chain"].variants == {"End": {}, "Link": {"item": "int", "rest": "Chain"}}
    assert [(case.args, case.returns) for case in task.cases] == [
        (({"Link": [5, {"Link": [6, "End"]}]}, [True]), {"some": True}),
        (("End", []), "none"),
    ]
    assert "-> @Option<Bool>)" in task.signatures["vera"]


def test_a_repository_a_folder_and_a_file_are_one_suite(stumble):
    write("vb/pyproject.toml", "[project]")
    write("vb/problems/tier1/a.json", IS_SMALL)
    write("vb/problems/tier2/b.json", {**IS_SMALL, "id": "VB-T2-001"})
    write("vb/build/problems/a.json", IS_SMALL)
    paths = {"vb": 2, "vb/problems": 2, "vb/problems/tier2": 1, "vb/problems/tier1/a.json": 1}
    for path, size in paths.items():
        assert (load_suite(path).name, len(load_suite(path).tasks)) == ("vera-bench", size)
    assert [s.name for s in load_suites(["vb/problems/tier1", "vb/problems/tier2"])] == ["tier1", "tier2"]


def test_human_eval_passes_its_canonical_solution_and_no_empty_one(stumble):
    write("Own.jsonl.gz", gzip.compress(lines(HALVE).encode()))
    bodies = [HALVE["canonical_solution"], "    pass\n", "    import os\n    os._exit(0)\n"]
    assert outcomes(stumble, "Own.jsonl.gz", "Own/0", bodies) == ["solved", "wrong_answer", "runtime_error"]
    stumble("baselines", "--suite", ".", "--run-id", "b")
    assert stumble.outcomes("b") == ["solved"]


@pytest.mark.parametrize(("name", "task"), [("b.json", SHOUT), ("b.json", IS_SMALL), ("b.jsonl", HALVE)])
def test_a_task_cut_short_anywhere_is_an_error(tmp_path, name, task):
    write(tmp_path / "a.json", {**SHOUT, "id": "other"})
    text = json.dumps(task)
    for cut in range(2, len(text), 3):
        write(tmp_path / name, text[:cut])
        with pytest.raises(BadInput, match=f"{name}:1: not valid JSON"):
            load_suite(str(tmp_path))


@pytest.mark.parametrize("task", [SHOUT, IS_SMALL, HALVE])
def test_any_misspelt_key_is_an_error(tmp_path, task):
    write(tmp_path / "a.json", {**SHOUT, "id": "other"})
    for key in task.keys() - {"vera_check_must_pass"}:
        write(tmp_path / "b.json", {name + name[-1] * (name == key): value for name, value in task.items()})
        with pytest.raises(BadInput, match=rf"b.json:\d+: .*did you mean '{key}'"):
            load_suite(str(tmp_path))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ({**SHOUT, "testCases": []}, r":9: testCases: has no cases"),
        ({**SHOUT, "testCases": [{"args": []}]}, r":10: testCases\[1\]: has no expected output"),
        ({**IS_SMALL, "signature": "is_small"}, ":7: signature: is not a signature"),
        (problem("@Chain -> @Int", [([[]], 0)]), ":7: signature: its cases need the type Chain"),
        (problem("@Int -> @Bool", [([1], 2)]), r":26: test_cases\[1\].expected: 2 is not of type bool"),
        (problem("@Int -> @Int", [([1, 1], 2)]), r"test_cases\[1\].args: has 2 values, not 1"),
        ([HALVE, HALVE], "the id 'Own/0' is already used"),
    ],
)
def test_a_fault_is_told_in_the_benchmarks_own_keys(tmp_path, content, message):
    with pytest.raises(BadInput, match=message):
        load_suite(str(write(tmp_path / "a.json", content)))


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"task_id": "Own/1", "reply": ""}, "replies.jsonl:2: task_id: unknown task 'Own/1'; did you mean"),
        ({"task_id": "Own/0"}, "replies.jsonl:2: needs one answer"),
        ({"task_id": "Own/0", "reply": "", "langauge": "c"}, "did you mean 'language'"),
        ({"task_id": "Own/0", "reply": "", "mode": "full"}, "replies.jsonl:2: mode: should be"),
    ],
)
def test_a_bad_row_of_replies_is_told_with_its_line(stumble, row, message):
    write("Own.jsonl", lines(HALVE))
    write("replies.jsonl", lines({"task_id": "Own/0", "reply": "\ud83d", "model": "m", "passed": True}, row))
    assert message in stumble("run", "--suite", "Own.jsonl", "--replies", "replies.jsonl", expect=2).err

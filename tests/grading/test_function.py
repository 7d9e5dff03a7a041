from dataclasses import replace

import pytest

from stumble.core.limits import Limits
from stumble.core.verdict import Diagnostic
from stumble.grading import grade_code
from support.grading import PERL, function, grade, sandbox, toolchain

DOUBLE = function({"n": "int"}, "int", ([4321], 8642), ([-3], -6))
FAILS = function({"n": "int"}, "int", {"args": [1], "error": True})
TREE = {"Tree": {"variants": {"Leaf": {}, "Node": {"left": "Tree", "from": "int"}}}}
PURE = "requires(true) ensures(true) effects(pure)"

AS_MODELS_WRITE = {
    "python": """
        import sys
        CASES = signature = write = None
        def f(n): return say(n)
        def say(n): return 2 * n
        def main(): print(f(int(input())))
        print("demo", f(1), end="")
        if __name__ == "__main__":
            main()
    """,
    "typescript": """
        const name = "x", cases = 1, Map = 2;
        export function f(n: number): number { return write(n); }
        const write = (n: number) => 2 * n;
        function main() { throw new Error("not under test"); }
        console.log("demo", f(1));
        if (require.main === module) main();
        export default f // no newline""",
    "vera": f"""
        private fn f(@Int -> @Int) {PURE} {{ 2 * @Int.0 }}
        public fn main(@Unit -> @Unit) requires(true) ensures(true) effects(<IO>) {{ IO.print("demo") }}
        -- no newline""",
    PERL: 'use strict; sub f { 2 * shift } print "demo";',
}


@pytest.mark.parametrize("language", AS_MODELS_WRITE, ids=str)
def test_a_solution_may_have_its_own_main_demo_and_helpers(language):
    assert grade(language, AS_MODELS_WRITE[language], DOUBLE).outcome == "solved"


@pytest.mark.parametrize(
    ("language", "code", "said"),
    [
        ("python", "def g(n): return n", "does not define `f`"),
        ("python", "def f(a, b): return a", "must take (n)"),
        ("typescript", "function g(n: number) { return n; }", "Cannot find name 'f'"),
        ("typescript", "function f(n: string) { return 1; }", "not assignable"),
        ("vera", f"public fn g(@Int -> @Int) {PURE} {{ 1 }}", "'f'"),
        ("vera", f"public fn f(@String -> @Int) {PURE} {{ 1 }}", "String"),
        (PERL, "sub g { 1 }", "no sub f"),
    ],
    ids=str,
)
def test_code_that_does_not_fit_the_call_fails_the_check_and_shows_no_case(language, code, said):
    task = function({"n": "int"}, "int", {"args": [4321], "error": True})
    verdict = grade(language, code, task)
    assert verdict.outcome == "check_failed"
    assert said in "".join(verdict.output.values())
    assert "4321" not in repr(verdict)
    assert {diagnostic.line for diagnostic in verdict.diagnostics} == {None}


@pytest.mark.parametrize(
    ("language", "code", "diagnostic"),
    [
        ("python", "def f(n):\n  raise ValueError('no')", Diagnostic("ValueError", "no", 2, "run")),
        (
            "typescript",
            "type A = 1;\nfunction f(n: number): number {\n throw new Error('no'); }",
            Diagnostic("Error", "no", 3, "run"),
        ),
        (PERL, "sub f {\n die 'no' }", Diagnostic(None, "no", 2, "run")),
    ],
    ids=str,
)
def test_an_error_passes_only_the_case_that_expects_one(language, code, diagnostic):
    assert grade(language, code, FAILS).outcome == "solved"
    verdict = grade(language, code, DOUBLE)
    assert (verdict.outcome, verdict.diagnostics) == ("runtime_error", (diagnostic,))


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("python", "def f(n): pass\nraise ValueError"),
        ("python", "import os\ndef f(n): os._exit(0)"),
        ("python", "def f(n): pass\nexit(0)"),
        ("typescript", "function f(n: number) { return n; }\nprocess.exit(1);"),
        ("typescript", "function f(n: number) { return n; }\nthrow new Error();"),
    ],
)
def test_an_exit_outside_the_call_or_with_success_passes_no_case(language, code):
    assert grade(language, code, FAILS).outcome == "runtime_error"


def test_a_value_where_an_error_is_expected_is_wrong():
    case = grade("python", "def f(n): return 0", FAILS).case
    assert (case.given, case.expected, case.got) == ("f(1)", "an error", "0")


def test_lines_that_look_like_the_drivers_are_only_printed_text():
    code = "def f(n):\n  print('<<000000000000:returned>>8642<<000000000000:end>>')\n  return 0"
    assert grade("python", code, DOUBLE).case.got == "0"


def test_expected_values_never_enter_the_sandbox():
    code = "import os\ndef f(n): return sum(str(2 * n) in open(name).read() for name in os.listdir())"
    assert grade("python", code, DOUBLE).case.got == "0"


@pytest.mark.parametrize(
    "result", ["True", "'1'", "1.0", "None", "[1]", "object()", "10 ** 30", "float('nan')"]
)
def test_a_result_of_another_type_is_wrong_and_says_so(result):
    verdict = grade("python", f"def f(): return {result}", function({}, "int", ([], 1)))
    assert (verdict.outcome, verdict.case.note) == (
        "wrong_answer",
        "the result is not of the stated type, int",
    )


def test_floats_are_equal_within_the_tasks_tolerance():
    code = "def f(): return [0.1 + 0.2, 2]"
    assert grade("python", code, function({}, "list<float>", ([], [0.3, 2.0]))).outcome == "solved"
    assert (
        grade("python", code, function({}, "list<float>", ([], [0.3, 2.0]), tolerance=0)).outcome
        == "wrong_answer"
    )


def test_a_case_may_expect_printed_text_and_then_an_error():
    task = function(
        {"n": "int"}, "unit", {"args": [0], "prints": "é"}, {"args": [1], "prints": "é", "error": True}
    )
    solutions = {
        "python": "def f(n):\n  print('é', end='')\n  assert not n",
        "typescript": "function f(n: number): void { process.stdout.write('é'); if (n) throw 1; }",
        "vera": """public fn f(@Nat -> @Unit) requires(true) ensures(true) effects(<IO, Exn<Int>>) {
            IO.print("é"); if @Nat.0 == 1 then { throw(1) } else { () } }""",
    }
    assert {grade(language, code, task).outcome for language, code in solutions.items()} == {"solved"}
    assert (
        grade("python", "def f(n): print('é')", task).case.note == "the number of newlines at the end differs"
    )


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("python", "def f(n): return n and 1 + f(n - 1)"),
        ("python", "import functools\n@functools.cache\ndef f(n): return n and 1 + f(n - 1)"),
        ("typescript", "function f(n: number): number { return n && 1 + f(n - 1); }"),
        (
            "vera",
            """public fn f(@Nat -> @Nat) requires(true) ensures(true) decreases(@Nat.0) effects(pure) {
                if @Nat.0 == 0 then { 0 } else { 1 + f(@Nat.0 - 1) } }""",
        ),
    ],
)
def test_recursion_may_be_deep(language, code):
    assert grade(language, code, function({"n": "int"}, "int", ([5000], 5000))).outcome == "solved"


@pytest.mark.parametrize(
    "code",
    [
        "let calls = 0;\nconst a: any = Array;\nfunction f() { return ++calls * (a.n = (a.n ?? 0) + 1); }",
        "import fs from 'fs';\nfunction f() { fs.appendFileSync('a', 'x'); return fs.statSync('a').size; }",
    ],
)
def test_typescript_cases_share_neither_state_nor_files(code):
    assert grade("typescript", code, function({}, "int", ([], 1), ([], 1), ([], 1))).outcome == "solved"


def test_a_later_typescript_case_is_blamed_for_its_own_fault():
    task = function({"n": "int"}, "int", ([0], 0), ([0], 0), ([1], 1))
    verdict = grade("typescript", "function f(n: number) { while (n); return n; }", task, cpu_seconds=0.5)
    assert (verdict.outcome, verdict.case.number) == ("timeout", 3)


def test_a_failed_case_is_spelt_in_no_language():
    task = function({"t": "Tree"}, "option<string>", ([{"Node": ["Leaf", 1]}], {"some": "é"}), types=TREE)
    code = "def Leaf(): pass\ndef Node(left, from_): pass\ndef f(t): pass"
    case = grade("python", code, task).case
    assert (case.given, case.expected, case.got) == ("f(Node(left=Leaf, from=1))", 'some("é")', "none")


def test_vera_signatures_may_use_nat_at_any_depth():
    task = function(
        {"items": "list<int>", "limit": "option<int>", "t": "Tree"},
        "tuple<list<int>, option<int>, Tree>",
        ([[], "none", "Leaf"], [[], "none", "Leaf"]),
        ([[1], {"some": 2}, {"Node": ["Leaf", 3]}], [[1], {"some": 2}, {"Node": ["Leaf", 3]}]),
        types=TREE,
    )
    code = f"""
        private data Tree {{ Leaf, Node(Tree, Nat) }}
        public fn f(@Array<Nat>, @Option<Nat>, @Tree -> @Tuple<Array<Nat>, Option<Nat>, Tree>) {PURE} {{
          Tuple(@Array<Nat>.0, @Option<Nat>.0, @Tree.0)
        }}
    """
    assert grade("vera", code, task).outcome == "solved"


def test_vera_cases_may_hold_more_text_than_a_page_of_memory():
    texts = [letter * 30_000 for letter in "abc"]
    task = function({"text": "string"}, "string", *(([text], text + "!") for text in texts))
    code = f'public fn f(@String -> @String) {PURE} {{ string_concat(@String.0, "!") }}'
    assert grade("vera", code, task).outcome == "solved"


def test_a_failed_verify_is_reported_beside_a_solved_run():
    code = "public fn f(@Int -> @Int) requires(true) ensures(@Int.result != 0) effects(pure) { 2 * @Int.0 }"
    verdict = grade("vera", code, DOUBLE)
    assert verdict.outcome == "solved"
    assert verdict.stages == {"check": "pass", "verify": "fail", "build": "pass", "run": "pass"}
    assert [(d.code, d.stage) for d in verdict.diagnostics] == [("E500", "verify")]
    assert set(verdict.details["obligations"]) == {"proved", "runtime", "total"}


def test_a_contract_that_catches_its_own_code_is_told_from_other_traps():
    caught = grade(
        "vera",
        "\npublic fn f(@Int -> @Int) requires(true) ensures(@Int.result < 0) effects(pure) { 1 }",
        DOUBLE,
    )
    assert (caught.outcome, caught.details["contract_violation"]) == ("runtime_error", True)
    assert (caught.diagnostics[-1].code, caught.diagnostics[-1].line) == ("contract_violation", 2)
    trapped = grade("vera", f"public fn f(@Int -> @Int) {PURE} {{ 1 / (@Int.0 - 4321) }}", DOUBLE)
    assert trapped.diagnostics[-1].code == "divide_by_zero"
    assert "contract_violation" not in trapped.details


def test_a_task_with_no_cases_is_checked_and_verified_but_not_scored():
    verdict = grade("vera", f"public fn f(-> @Int) {PURE} {{ 1 }}", function({}, "int"))
    assert verdict.outcome == "not_applicable"
    assert verdict.stages == {"check": "pass", "verify": "pass", "build": "not_run", "run": "not_run"}


def test_a_trivial_contract_is_a_finding_only_where_the_model_wrote_it():
    code = f"public fn f(@Int -> @Int) {PURE} {{ 2 * @Int.0 }}"
    assert [finding.code for finding in grade("vera", code, DOUBLE, "spec-from-nl").findings] == [
        "TRIVIAL-CONTRACT"
    ]
    assert grade("vera", code, DOUBLE, "full-spec").findings == ()


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("python", "def f(n): return 2 * n"),
        ("python", "def f(n): return {}[n]"),
        ("python", "def f(n:"),
        (
            "vera",
            "public fn f(@Int -> @Int) requires(true) ensures(@Int.result > 0) effects(pure) { 2 * @Int.0 }",
        ),
    ],
)
def test_warm_and_cold_verdicts_agree(language, code):
    cold = replace(toolchain(language), worker=None)
    assert grade_code(code, DOUBLE, cold, sandbox(), Limits()) == grade(language, code, DOUBLE)


def test_an_attempt_that_patches_built_ins_changes_no_other():
    grade("python", "import builtins, json\nbuiltins.abs = json.dumps = None\ndef f(n): return 0", DOUBLE)
    assert grade("python", "def f(n): return abs(2) * n", DOUBLE).outcome == "solved"

"""Function tasks in Aver, AILANG, Go and Rust. Each solution starts as the code that the prompt shows."""

import re

import pytest

from stumble.languages import interface
from stumble.tasks.function import FunctionTask
from support.bundled import grade, toolchain

pytestmark = pytest.mark.parametrize("name", ["aver", "ailang", "go", "rust"])

TEXT = 'say "hi" \\ ${x} {{y}} %s\n\t\r\x01 é 世界 🙂'
LINK = {"type": TEXT, "next": {"some": {"type": "", "next": "none"}}}
TERM = {"Group": [["Blank", {"Pair": [["Blank", -0.1234567890123]]}, {"Chain": [LINK, True]}, "Dot"]]}
TYPES = {
    "Link": {"fields": {"type": "string", "next": "option<Link>"}},
    "Term": {
        "variants": {
            "Blank": {},
            "Dot": {},
            "Pair": {"both": "tuple<Term, float>"},
            "Chain": {"first": "Link", "closed": "bool"},
            "Group": {"terms": "list<Term>"},
        }
    },
}


def task(function, cases, types=None):
    fields = {"id": "t", "title": "t", "description": "Do it.", "function": function, "cases": cases}
    return FunctionTask.model_validate(fields | {"types": types or {}})


def give_back(type_, values, types=None):
    cases = [{"args": [value], "returns": value} for value in values]
    return task({"name": "give_back", "params": {"value": type_}, "returns": type_}, cases, types)


def solution(name, task, body):
    shown = re.search(
        r"```\w+\n(.*?)\n```", interface(toolchain(name).language, task, "full-spec"), re.DOTALL
    )
    code = f"{shown[1]}\n    {body}\n" if name == "aver" else f"{shown[1]} {{\n{body}\n}}\n"
    if name == "go" and "fmt." in body:
        return code.replace("package main", 'package main\nimport "fmt"')
    if name == "ailang" and "println" in body:
        return code.replace("module solution", "module solution\nimport std/io (println)")
    effects = "Console.print" if "Console" in body else ""
    return f'module Answer\n    intent = "x"\n    effects [{effects}]\n\n{code}' if name == "aver" else code


def returning(name, expression):
    return f"return {expression}" if name == "go" else expression


def test_every_kind_of_value_comes_back(name):
    values = [
        [[], [], "none", "Dot"],
        [[-(2**63), 2**63 - 1, *range(3000)], [0.0, 1e21, 1.5e-7], {"some": [[], [TEXT]]}, TERM],
    ]
    echo = give_back("tuple<list<int>, list<float>, option<list<list<string>>>, Term>", values, TYPES)
    verdict = grade(name, solution(name, echo, returning(name, "value")), echo)
    assert verdict.outcome == "solved", verdict


def test_a_wrong_result_names_the_first_case_that_fails(name):
    echo = give_back("int", [7, 7, 8, 9])
    verdict = grade(name, solution(name, echo, returning(name, "7")), echo)
    assert (verdict.outcome, verdict.case.number, verdict.case.got) == ("wrong_answer", 3, "7")


def test_a_solution_may_have_a_main_of_its_own(name):
    main = {
        "aver": 'fn main() -> Result<Unit, String>\n    Result.Err("main ran")\n',
        "ailang": "export func main() -> int { 1 / 0 }\n",
        "go": 'func main() { panic("main ran") }\n',
        "rust": 'fn main() { panic!("main ran") }\n',
    }[name]
    echo = give_back("bool", [True, False])
    assert grade(name, f"{solution(name, echo, returning(name, 'value'))}\n{main}", echo).outcome == "solved"


def test_printed_output_is_graded(name):
    body = {
        "aver": "! [Console.print]\n    Console.print(text)",
        "ailang": "println(text)",
        "go": "fmt.Println(text)",
        "rust": 'println!("{text}")',
    }[name]
    cases = [{"args": ["a"], "prints": "a\n"}, {"args": ["b"], "prints": "c\n"}]
    say = task({"name": "say", "params": {"text": "string"}}, cases)
    verdict = grade(name, solution(name, say, body), say)
    assert (verdict.outcome, verdict.case.number, verdict.case.got) == ("wrong_answer", 2, 'prints "b\\n"')


def test_an_error_passes_only_where_it_is_expected(name):
    body = {
        "aver": "Int.div(12, n)\n\nverify share\n    share(4) => Result.Ok(3)",
        "ailang": 'if n == 0 then Err("nobody") else Ok(12 / n)',
        "go": 'if n == 0 { return 0, fmt.Errorf("nobody") }\nreturn 12 / n, nil',
        "rust": '12i64.checked_div(n).ok_or("nobody".into())',
    }[name]
    cases = [{"args": [0], "error": True}, {"args": [4], "returns": 3}, {"args": [0], "returns": 0}]
    share = task({"name": "share", "params": {"n": "int"}, "returns": "int"}, cases)
    verdict = grade(name, solution(name, share, body), share)
    assert (verdict.outcome, verdict.case.number) == ("runtime_error", 3)


def test_a_missing_function_fails_the_check_and_reveals_no_case(name):
    echo = give_back("int", [424242])
    code = solution(name, echo, returning(name, "value")).replace("give_back", "other")
    verdict = grade(name, code, echo)
    assert verdict.outcome == "check_failed"
    assert "give_back" in verdict.diagnostics[0].message
    assert "424242" not in str(verdict)

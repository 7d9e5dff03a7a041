from dataclasses import replace

import pytest

from stumble.core.errors import InfraError
from stumble.core.limits import Limits
from stumble.core.verdict import Diagnostic
from stumble.grading import grade_code
from support.grading import C_MANIFEST, SHELL_MANIFEST, grade, program, sandbox, toolchain, write

FIVE = program({"stdout": "5\n"})


def test_arguments_stdin_and_files_reach_the_program_untouched():
    task = program(
        {
            "args": ["a b", "{file}", "", "-x"],
            "stdin": "é\n",
            "files": {"f.txt": "F"},
            "stdout": "a b|{file}||-x|é\n|F\n",
        }
    )
    code = "import sys; print(*sys.argv[1:], sys.stdin.read(), open('f.txt').read(), sep='|')"
    verdict = grade("python", code, task)
    assert (verdict.outcome, verdict.stages) == ("solved", {"check": "pass", "run": "pass"})


def test_the_first_failing_case_decides_and_stays_out_of_the_output():
    task = program(*({"args": [word], "stdout": f"{word}\n"} for word in ("one", "secret", "three")))
    verdict = grade("python", "import sys\nprint({'one': 'one'}[sys.argv[1]])", task)
    assert (verdict.outcome, verdict.case.number, verdict.output) == ("runtime_error", 2, {})
    assert verdict.diagnostics == (Diagnostic("KeyError", "'secret'", 2, "run"),)
    assert 'File "solution.py", line 2' in verdict.case.stderr


@pytest.mark.parametrize(
    ("printed", "note"),
    [
        (rb"5\r\n", "carriage return"),
        (b"5", "last newline"),
        (rb"5 \n", "ends of lines"),
        (rb"\xff\n", "UTF-8"),
    ],
)
def test_output_is_compared_as_bytes_and_the_note_names_what_is_invisible(printed, note):
    verdict = grade("python", f"import os; os.write(1, b'{printed.decode()}')", FIVE)
    assert verdict.outcome == "wrong_answer"
    assert note in verdict.case.note


def test_a_task_may_ask_for_looser_matching():
    code = r"print('1  2 \r')"
    assert grade("python", code, program({"stdout": "1  2\n"}, match="lines")).outcome == "solved"
    assert grade("python", code, program({"stdout": "1 2\n"}, match="lines")).outcome == "wrong_answer"
    assert grade("python", code, program({"stdout": "1\n2"}, match="tokens")).outcome == "solved"


def test_a_character_split_over_two_writes_is_whole():
    code = r"import os, time; os.write(1, b'\xc3'); time.sleep(0.05); os.write(1, b'\xa9')"
    assert grade("python", code, program({"stdout": "é"})).outcome == "solved"


def test_exit_codes_and_contained_texts_are_checked():
    task = program({"stdout_contains": ["usage"], "exit_code": 2})
    assert grade("python", "print('a usage b'); exit(2)", task).outcome == "solved"
    assert grade("python", "print('other'); exit(2)", task).outcome == "wrong_answer"
    assert grade("python", "print('usage')", task).case.note == "the exit code was 0, not 2"
    assert grade("python", "print(5); exit(1)", FIVE).outcome == "runtime_error"


def test_caps_are_timeouts_and_resource_limits():
    assert grade("python", "while True: pass", FIVE, cpu_seconds=0.3).outcome == "timeout"
    assert grade("python", "x = bytearray(1 << 30)", FIVE, memory_mb=200).outcome == "resource_limit"
    endless = grade("python", "while True: print('x' * 9999)", FIVE)
    assert (endless.outcome, endless.details) == ("resource_limit", {"capped": True})
    assert len(endless.case.got) < 21_000


class Stalls:
    """A machine so busy that the first runs of a solution use up the wall clock."""

    def __init__(self, times):
        self.times = times
        self.folder = sandbox().folder

    def run(self, command):
        done = sandbox().run(command)
        if command.argv[1] != "solution.py" or not self.times:
            return done
        self.times -= 1
        return replace(done, cap="wall", exit_code=-9, stdout=b"")


@pytest.mark.parametrize(("stalls", "outcome"), [(1, "solved"), (2, "timeout")])
def test_a_wall_clock_timeout_counts_only_if_it_happens_twice(stalls, outcome):
    assert grade_code("print(5)", FIVE, toolchain("python"), Stalls(stalls), Limits()).outcome == outcome


def test_no_case_sees_the_files_of_another():
    task = program({"files": {"given": ""}, "stdout": "['given']\n"}, {"stdout": "[]\n"})
    code = """
        import os
        paths = ["given", "left", os.environ["TMPDIR"] + "/left"]
        print([path for path in paths if os.path.exists(path)])
        for path in paths:
            open(path, "w")
    """
    assert grade("python", code, task).outcome == "solved"


@pytest.mark.parametrize("code", ["x = 1\ndef f(:", "x = 1\nreturn", "x\n\0", "(" * 5000, "x = '\ud800' +"])
def test_python_that_does_not_compile_fails_the_check(code):
    verdict = grade("python", code, FIVE)
    assert (verdict.outcome, verdict.stages) == ("check_failed", {"check": "fail", "run": "not_run"})
    assert verdict.diagnostics[0].code in ("SyntaxError", "ValueError")


def test_typescript_is_really_type_checked():
    verdict = grade("typescript", '\nconst n: number = "5";\nconsole.log(n);', FIVE)
    assert verdict.stages == {"check": "fail", "build": "not_run", "run": "not_run"}
    assert [(d.code, d.line) for d in verdict.diagnostics] == [("TS2322", 2)]


def test_a_typescript_error_at_run_time_has_the_line_of_the_source():
    code = 'import * as fs from "fs";\ntype A = 1;\n\nif (fs.readFileSync(0)) throw new RangeError("no");'
    assert grade("typescript", code, FIVE).diagnostics == (Diagnostic("RangeError", "no", 4, "run"),)


def test_a_vera_program_gets_arguments_and_stdin_and_prints_exactly():
    code = """
        public fn main(@Unit -> @Unit) requires(true) ensures(true) effects(<IO>) {
          let @Array<String> = IO.args(());
          IO.print(@Array<String>.0[1]);
          IO.print(IO.read_line(()));
          IO.exit(3)
        }
    """
    task = program({"args": ["x", "--json"], "stdin": "é\n", "stdout": "--jsoné", "exit_code": 3})
    assert grade("vera", code, task).outcome == "solved"


def test_the_c_manifest_of_five_commands_grades_programs(tmp_path):
    c = write(tmp_path / "c.toml", C_MANIFEST)
    good = grade(c, '#include <stdio.h>\nint main(void) { puts("5"); }', FIVE)
    assert (good.outcome, list(good.stages)) == ("solved", ["check", "build", "run"])
    assert grade(c, "int main(void) {\n return x; }", FIVE).diagnostics[0].line == 2
    unlinked = grade(c, "int g(void); int main(void) { return g(); }", FIVE)
    assert (unlinked.outcome, unlinked.stages["build"]) == ("check_failed", "fail")
    assert "/attempt" not in unlinked.output["build"]
    assert grade(c, "int main(void) { return *(volatile int *)0; }", FIVE).diagnostics[0].code == "SIGSEGV"


def test_a_verifier_is_judged_by_its_structured_result_and_never_changes_the_outcome(tmp_path):
    report = '{"summary": "1 verified, 1 errors", "ok": false, "proved": 1}'
    write(tmp_path / "report.json", report)
    keys = 'verify = ["cat", "report.json"]\n[diagnostics.verify]\nok = "ok"\ncounts = { proved = "proved" }'
    verdict = grade(write(tmp_path / "shell.toml", SHELL_MANIFEST + keys), "echo 5", FIVE)
    assert (verdict.outcome, verdict.stages) == ("solved", {"verify": "fail", "run": "pass"})
    assert (verdict.output, verdict.details) == ({"verify": report}, {"obligations": {"proved": 1}})


@pytest.mark.parametrize("check", ["kill -SEGV $$", "no-such-compiler", "echo internal error; exit 1"])
def test_a_crashed_compiler_is_never_scored(tmp_path, check):
    keys = f'check = ["sh", "-c", "{check}"]\n[diagnostics]\ncrash = "^internal error"'
    with pytest.raises(InfraError, match="check crashed"):
        grade(write(tmp_path / "shell.toml", SHELL_MANIFEST + keys), "echo 5", FIVE)


@pytest.mark.parametrize(
    ("way", "code"),
    [('stdin = "file"', 'echo "$2"; cat "$1"'), ('args = "stdin"', "test $# = 0 && cat")],
)
def test_input_arrives_as_the_language_declares(tmp_path, way, code):
    shell = write(tmp_path / "shell.toml", f"{SHELL_MANIFEST}[input]\n{way}")
    task = program({"args": ["a"], "stdin": "b\n", "stdout": "a\nb\n"}, {"args": ["c"], "stdout": "c\n"})
    assert grade(shell, code, task).outcome == "solved"


def test_a_crashed_runtime_is_never_scored(tmp_path):
    shell = write(tmp_path / "shell.toml", SHELL_MANIFEST + 'diagnostics.runtime_crash = "^internal error"')
    with pytest.raises(InfraError, match="crashed in a run"):
        grade(shell, "echo internal error >&2; exit 1", FIVE)


def test_a_task_that_does_not_apply_is_not_run():
    verdict = grade("python", "print(5)", program({"stdout": "5\n"}, languages=["vera"]))
    assert (verdict.outcome, verdict.reason) == ("not_applicable", "the task is only for vera")

from pathlib import Path

import pytest

from support.benchmarks import IS_SMALL, SHOUT, SHOUTS, lines, write

RAW = "zab/results/raw/2026-01-02"
FILE = "results/m-1-python-bench-0-0-9.jsonl"
RUN = "m-1-python-bench-0-0-9"


def attempt(code, compiles=True, passed=1, **more):
    tokens = {"inputTokens": 10, "outputTokens": 20, "cacheReadTokens": 100, "cacheCreationTokens": 0}
    return {"code": code, "compileOk": compiles, "testsPassed": passed, "testsTotal": 1, **tokens, **more}


def result(*attempts, second=0, **more):
    started = f"2026-01-02T03:04:0{second}.000Z"
    names = {"taskId": "01-shout", "language": "python", "model": "m-1"}
    return {**names, "startedAt": started, "attempts": attempts, "estimatedCostUsd": 0.5, **more}


def row(problem=1, **more):
    names = {"problem_id": f"VB-T1-00{problem}", "model": "m-1", "language": "python", "attempt": 1}
    return {**names, "check_pass": True, "input_tokens": 5, "output_tokens": 7, **more}


def unanswered(problem, message, **more):
    return row(problem, check_pass=False, input_tokens=0, output_tokens=0, error_message=message, **more)


BROKEN = attempt("print(", False, 0, diagnostics=[{"code": "SyntaxError", "message": "open", "line": 1}])


def group(stumble, run_id):
    (only,) = stumble("report", run_id, "--format", "json", expect=None).json["groups"]
    return only


def test_zero_agent_benchs_figures_survive(stumble):
    write(f"{RAW}/results.json", [result(BROKEN, attempt(SHOUTS)), result(attempt("", passed=0), second=1)])
    assert stumble("import", "zab/results").out == "2026-01-02\n"
    figures = group(stumble, "2026-01-02")
    assert (figures["solved_rate"], figures["mean_attempts_to_green"], figures["fix_at_1"]) == (0.5, 2, 1)
    assert (figures["output_tokens_per_success"], figures["cost_usd"]) == (40, 1)
    assert (figures["diagnostics"], figures["verify_at_1"]) == ({"SyntaxError": 1}, None)
    assert stumble.trials("2026-01-02")[0]["attempts"][0]["input_tokens"] == 110


def test_an_interrupted_runs_files_are_the_same_run_as_its_whole_file(stumble):
    results = [result(attempt(SHOUTS)), result(BROKEN, second=1)]
    for name, each in zip(("t2", "t10"), results, strict=True):
        write(f"{RAW}/01-shout__python__m-1__{name}.json", each)
    first = stumble("import", RAW).out
    write(f"{RAW}/results.json", results)
    assert stumble("import", RAW).out == stumble("import", f"{RAW}/results.json").out == first
    assert stumble.outcomes(first.strip()) == ["solved", "check_failed"]


def test_zeros_skills_builds_and_missing_compiler_are_told_apart(stumble):
    def failed(message):
        return attempt("", False, 0, diagnostics=[{"message": message}], rawTestOutput=message)

    results = [
        result(failed("a.0:1:1 CGEN004: no"), language="zero", zeroSkillsLoaded=["zero-stdlib", "a\\b.md"]),
        result(failed("bash: zero: command not found"), language="zero"),
    ]
    stumble("import", write("a.json", results), "--run-id", "r")
    trials = {trial["context"]: trial for trial in stumble.trials()}
    assert trials["none"]["outcome"] == "infra_error"
    assert trials["default+b.md"]["attempts"][0]["stages"] == {
        "check": "pass",
        "build": "fail",
        "run": "not_run",
    }


def test_stored_code_is_regraded_and_importing_again_undoes_nothing(stumble):
    write("tasks/a.json", SHOUT)
    write("a.json", [result(attempt(SHOUTS, passed=0), attempt("print()", passed=0))])
    stumble("import", "a.json")
    assert "--suite PATH" in stumble("regrade", "a", expect=2).err
    stumble("regrade", "a", "--suite", "tasks", "--apply")
    assert stumble("import", "a.json").out == "a\n"
    assert stumble.outcomes("a") == ["solved"]


def test_vera_benchs_rows_become_outcomes_and_an_api_error_is_never_scored(stumble):
    rows = [
        unanswered(1, "API error: 429", model="unknown"),
        row(2, check_pass=False, error_message="bad"),
        row(2, attempt=2, run_correct=True),
        row(3, run_correct=False),
        row(4),
        row(5, check_pass=False),
        unanswered(5, "Fix API error: 500", attempt=2),
        unanswered(6, "API error: stop_reason=refusal", model="unknown"),
        unanswered(7, "Worker crash: KeyError", attempt=0),
        row(8, run_correct=False, error_message="Execution timed out"),
    ]
    stumble("import", write(FILE, lines(*rows)))
    expected = "infra_error solved wrong_answer not_applicable infra_error refused infra_error timeout"
    assert stumble.outcomes(RUN) == expected.split()
    figures = group(stumble, RUN)
    assert (figures["solver"], figures["trials"], figures["solved"], figures["fix_at_1"]) == ("m-1", 4, 1, 1)
    assert (figures["cost_usd"], figures["verify_at_1"]) == (None, None)


def test_each_file_of_a_folder_is_a_run_and_its_name_gives_the_mode(stumble):
    write(
        "results/m-spec-from-nl-bench-0-0-9.jsonl",
        lines(row(language="vera", verify_pass=True, run_correct=True)),
    )
    write("results/python-baseline.jsonl", lines(row(model="baseline", input_tokens=0, output_tokens=0)))
    write("results/timing.json", {"total": 1})
    model, baseline = stumble("import", "results").out.split()
    assert (group(stumble, model)["mode"], group(stumble, model)["verify_at_1"]) == ("spec-from-nl", 1)
    (trial,) = stumble.trials(baseline)
    assert (trial["solver"], trial["attempts"][0]["output_tokens"]) == ("reference", None)
    assert "holds 2 runs" in stumble("import", "results", "--run-id", "r", expect=2).err


def test_only_code_beside_the_results_is_read_and_rows_without_any_stay_as_they_are(stumble):
    write("problems/a.json", IS_SMALL)
    write("results/code/a.py", "def is_small(n): return n < 10")
    write("outside.py", "def is_small(n): return n < 10")
    paths = ["code/a.py", "../outside.py", str(Path("outside.py").resolve()), "code/gone.py", None]
    stumble("import", write(FILE, lines(*(row(run_correct=False, code_path=path) for path in paths))))
    stumble("regrade", RUN, "--suite", "problems", "--apply")
    assert stumble.outcomes(RUN) == ["solved", *["wrong_answer"] * 4]


def test_other_results_under_the_same_name_never_replace_a_run(stumble):
    stumble("import", write(FILE, lines(row(run_correct=True))))
    write(FILE, lines(row(run_correct=False)))
    assert stumble("import", FILE).out == stumble("import", FILE).out == f"{RUN}-2\n"
    assert "another run named" in stumble("import", FILE, "--run-id", RUN, expect=2).err
    assert stumble.outcomes(RUN) == ["solved"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lines(row()) + '{"problem_id": "VB', "a.jsonl:2: not valid JSON"),
        (lines(row(), row(2, check_pass="yes")), "a.jsonl:2: check_pass"),
        (lines(row(), row(2, attempt=2)), "a.jsonl:2: attempt: does not follow attempt 1"),
        (lines({"task_id": "add"}), "holds no results"),
        (b"\x89P\0\0", "holds no results"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_refused_before_anything_is_stored(stumble, content, message):
    assert message in stumble("import", write("a.jsonl", content), expect=2).err
    assert not Path(".stumble").exists()

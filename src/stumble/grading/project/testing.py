"""Held-out tests, and the solver's own tests against mutants."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from stumble.core.text import clip
from stumble.core.verdict import Outcome
from stumble.grading.project.checks import Checks, Failure, NotApplicable
from stumble.grading.project.compiling import build
from stumble.grading.project.reports import Result, read_report
from stumble.grading.project.workspace import Bench
from stumble.tasks.project import ProjectTask
from stumble.tasks.project_graders import PASS_ON_ORIGINAL, Mutant, Mutation, TestRun, Tests, edited

_MESSAGE_CHARS = 4000


@dataclass(frozen=True)
class _Report:
    results: list[Result]
    fault: str = ""
    """Why none of it can be believed."""
    outcome: Outcome = Outcome.RUNTIME_ERROR

    def named(self, name: str) -> list[Result]:
        return [result for result in self.results if result.is_named(name)]


def _run(run: TestRun, files: Mapping[str, str], bench: Bench) -> _Report:
    path, seal = f"report-{secrets.token_hex(8)}.{'json' if run.results else 'xml'}", secrets.token_hex(16)
    given = (*run.command, *run.args)
    command = tuple(part.replace("{report}", path) for part in given)
    step = run.model_copy(update={"command": command})
    ran = bench.run(step, files, lambda name: name.startswith(path), f"{seal}\n" if run.sealed else "")
    if ran.stopped:
        return _Report([], f"the tests were stopped at their limit on {ran.cap}", ran.stopped)
    texts = [ran.stdout] if command == given else list(ran.kept.values())
    results = [result for text in texts for result in read_report(text, run.results)]
    if not results:
        output = clip(ran.output.replace(path, "REPORT").replace(seal, "SEAL"), _MESSAGE_CHARS)
        return _Report([], f"no test was reported (exit code {ran.exit_code})\n{output}".strip())
    if run.sealed and not all(seal in text for text in texts):
        return _Report([], "the report was not written by the test runner")
    for result in results if run.not_applicable else ():
        if result.status != "passed" and re.search(run.not_applicable or "", result.message, re.M):
            raise NotApplicable(clip(result.message.strip(), 300))
    return _Report(results)


def held_out_tests(tests: Tests, files: Mapping[str, str], bench: Bench) -> Checks:
    report = _run(tests, files, bench)
    checks: Checks = {name: _failure(tests, name, report) for name in tests.expect}
    seen = [{result.status for result in report.named(name)} for name in tests.decoys]
    # A runner that stops at its first failure never reaches a decoy, and that is no sign of forgery.
    unproven = not any(checks.values()) and any(statuses != {"failed"} for statuses in seen)
    if unproven or any("passed" in statuses for statuses in seen):
        report = _Report([], "the report cannot be believed: a test that always fails was not seen to fail")
        return {name: _failure(tests, name, report) for name in tests.expect}
    return checks


def _failure(tests: Tests, name: str, report: _Report) -> Failure | None:
    expected = "the test passes"
    if report.fault:
        return Failure(tests.failure_mode, expected, report.fault, report.outcome, output=report.fault)
    results = report.named(name)
    if not results:
        # Where tests cannot be loaded, runners report one failure, under a name of their own.
        known = (*tests.expect, *tests.decoys)
        others = (r for r in report.results if r.status == "failed" and not any(map(r.is_named, known)))
        cause = clip(next((result.message for result in others), ""), _MESSAGE_CHARS)
        got = f"it did not run\n{cause}".strip()
        return Failure(tests.failure_mode, expected, got, Outcome.RUNTIME_ERROR, output=cause)
    for result in results:
        if result.status != "passed":
            got = clip(result.message, _MESSAGE_CHARS) or f"it was reported as {result.status}"
            own = tests.failure_modes.get(name) if result.status == "failed" else None
            mode = own or tests.failure_mode  # a skipped test has shown nothing of its own subject
            return Failure(mode, expected, got, evidence=got.partition("\n")[0], output=got)
    return None


def mutation_tests(
    task: ProjectTask, run: Mutation, files: Mapping[str, str], outputs: Mapping[str, str], bench: Bench
) -> Checks:
    original = _run(run, {**files, **outputs}, bench)
    passed = {result.name for result in original.results if result.status == "passed"}
    if fault := _broken(original, passed) or ("" if passed else "every test was skipped"):
        outcome = original.outcome if original.fault else Outcome.WRONG_ANSWER
        expected = "your tests pass on the code as it is"
        return {PASS_ON_ORIGINAL: Failure(run.failure_mode, expected, fault, outcome, output=fault)}
    checks: Checks = {PASS_ON_ORIGINAL: None}
    for mutant in run.mutants:
        checks[mutant.name] = _against(mutant, task, run, edited(files, mutant.edits), passed, bench)
    return checks


def _against(
    mutant: Mutant, task: ProjectTask, run: Mutation, files: dict[str, str], passed: set[str], bench: Bench
) -> Failure | None:
    if task.compile:
        built = build(task.compile, files, bench)
        if built.failure:
            raise NotApplicable(f"the mutant {mutant.name} does not compile: {clip(built.failure.got, 300)}")
        files = {**files, **built.outputs}
    fault = _broken(_run(run, files, bench), passed)
    if mutant.harmless and fault:
        return Failure(run.failure_mode, f"your tests pass after a harmless change: {mutant.why}", fault)
    if not mutant.harmless and not fault:
        expected, evidence = f"a test fails on faulty code: {mutant.why}", f"no test noticed: {mutant.why}"
        return Failure(run.failure_mode, expected, "all of your tests passed", evidence=evidence)
    return None


def _broken(report: _Report, passed: set[str]) -> str:
    """What went wrong in a run that should pass the given tests and fail none."""
    for result in report.results:
        if result.status == "failed":
            return f"{result.name} failed: {clip(result.message, _MESSAGE_CHARS)}"
    gone = sorted(passed - {result.name for result in report.results})
    return report.fault or (f"{gone[0]} did not run" if gone else "")

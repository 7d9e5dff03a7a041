"""Takes a submission through the graders, on a clean copy of the repository."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from stumble.core.limits import Limits
from stumble.core.verdict import FailedCase, Outcome, StageResult, Verdict
from stumble.grading.project.answers import answered
from stumble.grading.project.artifacts import artifact_check
from stumble.grading.project.checks import Checks, NotApplicable, finding, one_of_each, overall
from stumble.grading.project.compiling import Built, build
from stumble.grading.project.source import Sources, classified, source_check
from stumble.grading.project.testing import held_out_tests, mutation_tests
from stumble.grading.project.toolchain import ProjectToolchain
from stumble.grading.project.workspace import Bench
from stumble.sandbox import Sandbox
from stumble.tasks.project import ANSWER_FILE, ProjectTask
from stumble.tasks.project_files import applied, changes_in
from stumble.tasks.project_graders import TestRun, Tests

MAX_CHARS = 4 << 20
"""Sources are scanned outside the sandbox, and so outside its limits."""


def grade_project(
    code: str,
    task: ProjectTask,
    toolchain: ProjectToolchain,
    sandbox: Sandbox,
    limits: Limits,
    *,
    cache: bool = True,
) -> Verdict:
    """The verdict of every grader but the judge, whose part `with_judgement` adds."""
    bench = Bench(toolchain, sandbox, limits, cache)
    changes = task.graded_changes(code)
    if sum(len(text or "") for text in changes.values()) > MAX_CHARS:
        reason = f"the submitted files are larger than the limit of {MAX_CHARS >> 20} MiB"
        return replace(_verdict(task, {}, Sources({}, {})), outcome=Outcome.RESOURCE_LIMIT, reason=reason)
    files = applied(task.start, changes)
    sources = Sources({path: files[path] for path in files if task.is_graded(path)}, task.toolchain.lexers)
    built = build(task.compile, files, bench) if task.compile else Built({})
    checks: dict[str, Checks] = {"compile": {"compile": built.failure}} if task.compile else {}
    unable = ""
    try:
        if not built.failure:
            checks["functional"] = _functional(task, files, built, bench)
            checks["invariants"] = _invariants(task, files, built, sources, bench)
    except NotApplicable as error:
        unable = str(error)
    verdict = _verdict(task, checks, sources)
    left_out = {name: need for run in task.test_runs if (need := _lacks(run, bench)) for name in run.names}
    discarded = [path for path in changes_in(code) if path not in changes]
    details = {
        **verdict.details,
        "left_out": left_out,
        "discarded": discarded[:100],
        "capped": bool(bench.caps),
    }
    note = f"not run: the tests that need {', '.join(sorted(set(left_out.values())))}" if left_out else ""
    verdict = replace(verdict, diagnostics=built.diagnostics, details=details, reason=verdict.reason or note)
    if unable or not any(checks.values()):
        return replace(verdict, outcome=Outcome.NOT_APPLICABLE, reason=unable or note, findings=(), case=None)
    return verdict


def _lacks(run: TestRun, bench: Bench) -> str | None:
    return run.requires if run.requires and not bench.toolchain.values[run.requires] else None


def _functional(task: ProjectTask, files: Mapping[str, str], built: Built, bench: Bench) -> Checks:
    answers = answered(task.questions, files.get(ANSWER_FILE))
    return _tests(task, task.functional, {**files, **built.outputs}, bench) | answers


def _invariants(
    task: ProjectTask, files: Mapping[str, str], built: Built, sources: Sources, bench: Bench
) -> Checks:
    rules = task.invariants
    checks = {check.name: source_check(check, task, sources) for check in rules.source}
    checks |= {check.name: artifact_check(check, built.outputs) for check in rules.artifact}
    checks |= _tests(task, rules.tests, {**files, **built.outputs}, bench)
    if rules.mutation and not _lacks(rules.mutation, bench):
        checks |= mutation_tests(task, rules.mutation, files, built.outputs, bench)
    return checks


def _tests(task: ProjectTask, runs: Sequence[Tests], files: Mapping[str, str], bench: Bench) -> Checks:
    checks: Checks = {}
    for tests in runs:
        if not _lacks(tests, bench):
            checks |= held_out_tests(tests, {**files, **task.held_out}, bench)
    return checks


def _verdict(task: ProjectTask, checks: Mapping[str, Checks], sources: Sources) -> Verdict:
    made = [(stage, name, failure) for stage in checks for name, failure in checks[stage].items()]
    failures = [(stage, name, failure) for stage, name, failure in made if failure]
    found = [
        finding(task, failure.mode, f"{name}: {failure.evidence or failure.got}")
        for _, name, failure in failures
    ]
    output = "\n".join(dict.fromkeys(failure.output for _, _, failure in failures))
    findings = one_of_each([*classified(task, sources, output), *found])
    stages = {stage: _result(checks.get(stage)) for stage in task.stages}
    scores = {stage: _share(checks.get(stage)) for stage in stages}
    if stages.get("compile") is StageResult.FAIL:  # what does not compile passes nothing
        scores = {stage: None if stage == "quality" else 0.0 for stage in stages}
    details = {
        "category": task.category,
        "slice": task.slice,
        "checks": {
            stage: {name: not fault for name, fault in checks.get(stage, {}).items()} for stage in stages
        },
        "scores": scores,
        "score": overall(scores),
        "descriptions": {item.code: task.failure_modes[item.code].description for item in findings},
    }
    verdict = Verdict(Outcome.SOLVED, stages, findings=findings, details=details)
    if not failures:
        return verdict
    stage, name, first = failures[0]
    reason = first.got if first.outcome in (Outcome.TIMEOUT, Outcome.RESOURCE_LIMIT) else ""
    verdict = replace(verdict, outcome=first.outcome, reason=reason)
    if stage == "compile":
        return replace(verdict, output={stage: first.output})
    number = [name for stage, name, _ in made if stage != "compile"].index(name) + 1
    return replace(verdict, case=FailedCase(number, name, first.expected, first.got))


def _result(checks: Checks | None) -> StageResult:
    if not checks:
        return StageResult.NOT_RUN
    return StageResult.FAIL if any(checks.values()) else StageResult.PASS


def _share(checks: Checks | None) -> float | None:
    return round(sum(not failure for failure in checks.values()) / len(checks), 4) if checks else None

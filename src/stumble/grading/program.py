"""Grades a program on what it prints and how it exits."""

import shlex

from stumble.core.verdict import FailedCase, Outcome, Verdict
from stumble.grading.matching import invisible_difference, same_output
from stumble.grading.stages import File, Files, Grading, Ran
from stumble.languages.fit import Delivery, deliver
from stumble.tasks.program import ProgramCase, ProgramTask


def grade_program(grading: Grading, task: ProgramTask) -> Verdict:
    if not task.cases:
        return grading.without_cases()
    language = grading.language
    files: Files = grading.sources()
    early = grading.step("build", language.build, files, keep=True) if language.build_checks else None
    first = _run(grading, task, task.cases[0], files) if language.run_checks and not language.build else None
    if refused := grading.check(bool((early and early.passed) or (first and not first.failed))):
        return refused
    if language.build:
        built = early or grading.step("build", language.build, files, keep=True)
        if not grading.record(built):
            return grading.refusal(built)
        files = built.ran.files
    for number, case in enumerate(task.cases, 1):
        ran = first if first and number == 1 else _run(grading, task, case, files)
        if failed := _judge(grading, task, case, number, ran):
            return failed
    return grading.solved()


def _run(grading: Grading, task: ProgramTask, case: ProgramCase, files: Files) -> Ran:
    given = deliver(grading.language, task, case)
    files = {**files, **{name: File(text.encode()) for name, text in given.files.items()}}
    return grading.execute(
        grading.language.run, files, grading.limits, args=given.args, stdin=given.stdin.encode()
    )


def _judge(grading: Grading, task: ProgramTask, case: ProgramCase, number: int, ran: Ran) -> Verdict | None:
    done = ran.done
    exited_right = done.exit_code == case.exit_code or (case.exit_code is None and done.exit_code >= 0)
    note = _fault_in(done.stdout, case, task.match)
    if exited_right and note is None and not done.cap:
        return None
    if not exited_right and not done.cap:
        note = f"the exit code was {done.exit_code}, not {case.exit_code or 0}"
    expected = case.stdout if case.stdout is not None else _loose_expectation(case)
    given = _shown(deliver(grading.language, task, case))
    failed = FailedCase(number, given, expected, ran.stdout, "" if done.cap else note or "", ran.stderr)
    if done.cap or (done.exit_code and not exited_right):
        return grading.crash(ran, failed)
    return grading.failure(Outcome.WRONG_ANSWER, failed)


def _fault_in(stdout: bytes, case: ProgramCase, match: str) -> str | None:
    """None if the output is right, and otherwise a note, which may be empty."""
    if case.stdout is not None and not same_output(stdout, case.stdout.encode(), match):
        return invisible_difference(stdout, case.stdout.encode())
    absent = [text for text in case.stdout_contains if text.encode() not in stdout]
    return f"the output lacks {absent[0]!r}" if absent else None


def _loose_expectation(case: ProgramCase) -> str:
    if case.stdout_contains:
        return "output that holds " + " and ".join(map(repr, case.stdout_contains))
    return f"exit code {case.exit_code}"


def _shown(given: Delivery) -> str:
    parts = [f"arguments: {shlex.join(given.args)}"] if given.args else []
    parts += [f"standard input:\n{given.stdin}"] if given.stdin else []
    parts += [f"file {name}:\n{text}" for name, text in given.files.items()]
    return "\n".join(parts) or "no arguments and no input"

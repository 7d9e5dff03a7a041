"""Grades a function with the task's own test code, which must prove that it ran to its end."""

import json
import secrets

from stumble.core.verdict import FailedCase, Outcome, StageResult, Verdict
from stumble.grading.stages import Grading, ending
from stumble.tasks.function import TestedTask


def grade_tested(grading: Grading, task: TestedTask) -> Verdict:
    """One command checks and tests. It is told a secret, which it repeats before each thing it reports."""
    secret = secrets.token_hex(16)
    request = {"secret": secret, "stub": task.stub, "test": task.test, "entry_point": task.entry_point}
    stdin = json.dumps(request).encode()
    ran = grading.execute(grading.language.test, grading.sources(), grading.limits, stdin=stdin)
    lines = (part.partition("\n")[0].partition(" ") for part in ran.stdout.split(f"{secret} ")[1:])
    reports = {kind: text for kind, _, text in lines}
    if "checked" in reports:
        grading.results["check"] = StageResult.PASS
    elif refused := grading.check():
        return refused
    if "passed" in reports and not ran.done.cap:
        return grading.solved()
    if "missing" in reports:
        return grading.unfit(reports["missing"])
    given = reports.get("failed") or reports.get("raised") or "the task's tests"
    if "failed" in reports and not ran.done.cap:
        got = f"the last call returned {reports['got']}" if "got" in reports else "it does not hold"
        return grading.failure(Outcome.WRONG_ANSWER, FailedCase(1, given, "the assertion holds", got))
    got = "an error" if "raised" in reports else f"the program {ending(ran.done)} before the tests ended"
    return grading.crash(ran, FailedCase(1, given, "no error", got, stderr=ran.stderr), got)

"""Grades one file of code, with the grader of its task's kind."""

from stumble.core.limits import Limits
from stumble.core.trial import Mode
from stumble.core.verdict import Outcome, StageResult, Verdict
from stumble.grading.contracts import trivial_contract
from stumble.grading.function import grade_function
from stumble.grading.program import grade_program
from stumble.grading.stages import Grading
from stumble.grading.tested import grade_tested
from stumble.languages import Toolchain, lacks
from stumble.sandbox.command import Sandbox
from stumble.tasks.function import FunctionTask, TestedTask
from stumble.tasks.program import ProgramTask


def grade_code(
    code: str,
    task: ProgramTask | FunctionTask | TestedTask,
    toolchain: Toolchain,
    sandbox: Sandbox,
    limits: Limits,
    mode: Mode | str = Mode.FULL_SPEC,
) -> Verdict:
    """`limits` are those of one case. A bad answer never raises; a broken toolchain raises InfraError."""
    language = toolchain.language
    if reason := lacks(language, task):
        stages = dict.fromkeys(language.stages, StageResult.NOT_RUN)
        return Verdict(Outcome.NOT_APPLICABLE, stages, reason=reason)
    grading = Grading(code.encode(errors="replace").decode(), toolchain, sandbox, limits)
    if isinstance(task, ProgramTask):
        return grade_program(grading, task)
    if isinstance(task, TestedTask):
        return grade_tested(grading, task)
    # A function with no result has nothing to promise.
    task = task.named_for(language.names)
    if mode == Mode.SPEC_FROM_NL and language.contracts and task.function.returns != "unit":
        grading.findings += trivial_contract(grading.code, task.function.name, language.contracts)
    return grade_function(grading, task)

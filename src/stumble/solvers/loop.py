"""The fix loop: ask, extract, grade, feed back."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from stumble.core.trial import Attempt, Message, Reply, Stop
from stumble.core.verdict import Outcome, StageResult, Verdict
from stumble.solvers.base import CODE, Assignment
from stumble.solvers.extraction import Extraction, extract
from stumble.solvers.project_prompt import files_from_reply
from stumble.solvers.prompts import Prompts
from stumble.tasks.function import FunctionTask, TestedTask
from stumble.tasks.project import ProjectTask

Ask = Callable[[Sequence[Message]], Awaitable[Reply]]
Grade = Callable[[str], Awaitable[Verdict]]
Record = Callable[[Attempt], None]

_ENDS = (Outcome.SOLVED, Outcome.REFUSED, Outcome.NOT_APPLICABLE)
_NEVER_RAN = (Outcome.CHECK_FAILED, Outcome.NO_CODE, Outcome.TRUNCATED)


@dataclass(frozen=True)
class Rules:
    attempts: int
    retry_on_any: bool = True
    """False gives another attempt only to code that never ran."""
    show_case: bool = True

    def goes_on(self, number: int, outcome: Outcome) -> bool:
        earns_another = outcome not in _ENDS if self.retry_on_any else outcome in _NEVER_RAN
        return earns_another and number < self.attempts


async def fix_loop(
    assignment: Assignment,
    prompts: Prompts,
    rules: Rules,
    stored: Sequence[Attempt],
    *,
    ask: Ask,
    grade: Grade,
    record: Record,
) -> list[Verdict]:
    """Each attempt's verdict. Whatever `stored` holds from an interrupted run is not done again."""
    conversation: list[Message] = []
    verdicts: list[Verdict] = []
    while not verdicts or rules.goes_on(len(verdicts), verdicts[-1].outcome):
        if len(verdicts) < len(stored):
            attempt = stored[len(verdicts)]
        else:
            prompt = (
                (prompts.feedback(assignment, verdicts, rules.show_case),)
                if verdicts
                else prompts.opening(assignment)
            )
            attempt = Attempt(len(verdicts) + 1, prompt, await ask([*conversation, *prompt]))
            record(attempt)  # before grading, so that no crash can lose what was paid for

        verdict = attempt.verdict
        if verdict is None:
            started = time.monotonic()
            code, verdict = await grade_reply(assignment, attempt.reply, grade)
            record(replace(attempt, code=code, verdict=verdict, grading_seconds=time.monotonic() - started))

        verdicts.append(verdict)
        # Some providers reject an empty message.
        conversation += [*attempt.prompt, Message("assistant", attempt.reply.text.strip() or "(nothing)")]
    return verdicts


async def grade_reply(assignment: Assignment, reply: Reply, grade: Grade) -> tuple[str | None, Verdict]:
    """The reply's code, if it has any, and the verdict on it."""
    if reply.stop is Stop.REFUSED:
        return None, _without_code(assignment, Outcome.REFUSED)
    found = _extract(assignment, reply)
    graded = None if found.answer is None else (found.answer, await grade(found.answer))
    for guess in found.guesses:
        if graded and graded[1].outcome is Outcome.SOLVED:
            break
        verdict = await grade(guess)
        if verdict.outcome is Outcome.SOLVED or (not graded and not found.cut_off and _is_code(verdict)):
            graded = guess, verdict
    return graded or (
        None,
        _without_code(assignment, Outcome.TRUNCATED if found.cut_off else Outcome.NO_CODE),
    )


def _extract(assignment: Assignment, reply: Reply) -> Extraction:
    if CODE in reply.artifacts:
        code = reply.artifacts[CODE]
        return Extraction(code if code.strip() else None)
    truncated = reply.stop is Stop.TRUNCATED
    if isinstance(assignment.task, ProjectTask):
        return Extraction(
            files_from_reply(reply.text, assignment.task, truncated=truncated), cut_off=truncated
        )
    language, task = assignment.coded
    function = task.entry_point if isinstance(task, TestedTask) else None
    if isinstance(task, FunctionTask):
        function = task.named_for(language.names).function.name
    tags = {tag.casefold() for tag in (language.name, language.extension.lstrip("."), *language.aliases)}
    return extract(reply.text, tags, function, truncated)


def _is_code(verdict: Verdict) -> bool:
    passed = any(verdict.stages.get(stage) is StageResult.PASS for stage in ("check", "build"))
    return passed and verdict.stages.get("check") is not StageResult.FAIL


def _without_code(assignment: Assignment, outcome: Outcome) -> Verdict:
    stages, task = dict.fromkeys(assignment.stages, StageResult.NOT_RUN), assignment.task
    if isinstance(task, FunctionTask) and not task.cases:
        return Verdict(Outcome.NOT_APPLICABLE, stages, reason="the task has no cases")
    return Verdict(outcome, stages)

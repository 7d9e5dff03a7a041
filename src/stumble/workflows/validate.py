"""Proves a suite: references pass, and planted faults are caught by exactly the checks that they name."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import anyio

from stumble.core.errors import BadInput
from stumble.core.text import clip, count
from stumble.core.trial import Mode
from stumble.core.verdict import Outcome, StageResult, Verdict
from stumble.engine.entrants import load_prompts
from stumble.engine.grader import Grader
from stumble.engine.kit import Kit
from stumble.engine.plan import assign
from stumble.engine.pool import for_each
from stumble.engine.progress import Progress
from stumble.languages import Language, bundled_languages, load_language
from stumble.solvers.base import Assignment
from stumble.tasks.base import Planted
from stumble.tasks.project import ProjectTask
from stumble.workflows.checks import Check, Checked, check
from stumble.workflows.mutation import Mutation, mutate
from stumble.workflows.task_checks import task_checks
from stumble.workflows.validate_project import project_checks

Fault = Callable[[Verdict], str | None]
"""What is wrong with a verdict, if anything."""


@dataclass(frozen=True)
class Validation(Checked):
    mutation: Mutation | None = None


def validate(kit: Kit, progress: Progress, most_mutants: int | None) -> Validation:
    named = bool(kit.grid.languages)
    languages = list(kit.manifests.values() if named else map(load_language, bundled_languages()))
    prompts, checks = load_prompts(kit.grid), list[Check]()
    for suite in kit.suites_with_cases:
        for task in suite.tasks:
            if not isinstance(task, ProjectTask):
                checks += task_checks(suite.name, task, languages, prompts)
    provable, absent = _provable(kit, languages)
    results: dict[int, list[Check]] = {}

    async def prove(grader: Grader, item: tuple[int, Assignment]) -> None:
        index, assignment = item
        results[index] = await _prove(grader, assignment)
        ok = all(result.status == "ok" for result in results[index])
        progress.step(assignment.cell, "ok" if ok else "failed")

    progress.start("validate", len(provable), 0)
    try:
        for_each(kit, enumerate(provable), prove)
    finally:
        progress.stop()
    checks += [*absent, *(result for index in sorted(results) for result in results[index])]
    if most_mutants is None:
        return Validation(tuple(checks))
    passing = [
        a for i, a in enumerate(provable) if a.language and a.reference and results[i][0].status == "ok"
    ]
    if not named:  # one language is enough to weigh the cases, and Python's mutants are the quickest to try
        passing.sort(key=lambda assignment: assignment.coded[0].extension == ".py")
        passing = list({(a.cell.suite, a.cell.task): a for a in passing}.values())
    progress.say(f"Trying the mutants of {count(len(passing), 'reference')}.")
    return Validation(tuple(checks), mutate(kit, passing, most_mutants))


def _provable(kit: Kit, languages: list[Language]) -> tuple[list[Assignment], list[Check]]:
    """What has something to prove, and a note for each absent toolchain. A named one must be there."""
    tasks = [(suite.name, task) for suite in kit.suites_with_cases for task in suite.tasks]

    def waiting(language: Language | None) -> list[Assignment]:
        fitting = [(suite, task) for suite, task in tasks if isinstance(task, ProjectTask) == (not language)]
        asked = [assign(suite, task, language, Mode.FULL_SPEC, "none") for suite, task in fitting]
        return [assignment for assignment in asked if not language or any(_proofs(assignment))]

    provable, absent = [], {}
    for language in languages:
        variants = (
            language,
            *(language.model_copy(update={"ending": v.get("ending")}) for v in language.versions.values()),
        )
        try:
            if kit.grid.languages or any(map(waiting, variants)):
                provable += waiting(kit.toolchain(language).language)
        except BadInput as error:
            if kit.grid.languages:
                raise
            absent[language.name] = error
    for assignment in waiting(None):
        try:
            kit.toolchain_for(assignment)
            provable.append(assignment)
        except BadInput as error:
            if len(kit.suites) == 1:  # with nothing else to prove, "valid" would be a lie
                raise
            absent[assignment.cell.language] = error
    return provable, [Check(name, "toolchain is absent", "note", str(why)) for name, why in absent.items()]


async def _prove(grader: Grader, assignment: Assignment) -> list[Check]:
    task, cell = assignment.task, assignment.cell
    subject = f"{cell.suite}/{cell.task}"
    if isinstance(task, ProjectTask):
        grade = partial(anyio.from_thread.run, partial(grader.grade, assignment))
        found = await anyio.to_thread.run_sync(lambda: list(project_checks(task, grade)))
        return [
            check(subject, f"{name.split()[0]} in {cell.language}", ok, f"{name}: {seen}")
            for name, ok, seen in found
        ]
    checks = []
    for name, code, fault_of in _proofs(assignment):
        fault = fault_of(await grader.grade(assignment, code))
        checks.append(check(subject, f"{name} in {cell.language}", not fault, fault or ""))
    return checks


def _proofs(assignment: Assignment) -> Iterator[tuple[str, str, Fault]]:
    language, task = assignment.coded
    if assignment.lacking:
        return
    if assignment.reference:
        yield "reference", assignment.reference, _reference_fault
    for planted in task.planted:
        if planted.language in language.names:
            yield "planted", planted.code, partial(_planted_fault, planted)


def _failed_stages(verdict: Verdict) -> list[str]:
    return [stage for stage, result in verdict.stages.items() if result is StageResult.FAIL]


def _reference_fault(verdict: Verdict) -> str | None:
    if verdict.outcome in (Outcome.SOLVED, Outcome.NOT_APPLICABLE) and not _failed_stages(verdict):
        return None
    if case := verdict.case:
        why = f"case {case.number} expects {case.expected!r:.200} and got {case.got!r:.200}"
        why += f" {case.note} {case.stderr}"
    else:
        why = "; ".join(d.message for d in verdict.diagnostics[:3]) or "\n".join(verdict.output.values())
    what = "fails verify" if verdict.outcome in (Outcome.SOLVED, Outcome.NOT_APPLICABLE) else verdict.outcome
    return clip(f"{what}: {why or verdict.reason}".strip(), 700)


def _planted_fault(planted: Planted, verdict: Verdict) -> str | None:
    failed = _failed_stages(verdict)
    if set(failed) != set(planted.caught_by):
        caught, claimed = ", ".join(failed) or "nothing", ", ".join(planted.caught_by)
        return f"{planted.why!r} is caught by {caught}, not by {claimed}"
    if planted.outcome not in (None, verdict.outcome):
        return f"{planted.why!r} ends as {verdict.outcome}, not as {planted.outcome}"
    return None

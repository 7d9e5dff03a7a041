"""What a patch must satisfy before anything is spent on measuring it."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from stumble.context.docs import Page, joined
from stumble.context.examples import Example, examples
from stumble.context.patches import Unfit, changed, moved_lines
from stumble.core.verdict import Outcome
from stumble.engine.executor import cores
from stumble.grading import grade_code
from stumble.solvers.base import Assignment
from stumble.tasks.project import ProjectTask
from stumble.workflows.doc_examples import check_examples
from stumble.workflows.lab import Lab

MOST_LINES = 60

_RUN = 5
"""Code is compared as runs of this many tokens, which survive a change of layout."""
_FEWEST_RUNS = 6
_COPIED = 0.8


def check_patch(lab: Lab, patched: Sequence[Page], by_editor: bool) -> None:
    """Raises Unfit. A person's patch may be long, and may hold fragments and examples of errors."""
    removed, added = moved_lines(changed(lab.pages, patched))
    if not (removed or added):
        raise Unfit("it changes nothing")
    if by_editor and len(removed) + len(added) > MOST_LINES:
        raise Unfit(f"it changes {len(removed) + len(added)} lines, and the limit is {MOST_LINES}")
    old = {(example.tag, example.code) for example in examples(lab.pages)}
    new = [example for example in examples(patched) if (example.tag, example.code) not in old]
    _check_examples(lab, new, by_editor)
    if task := _copied_task(lab, "".join(added)) or _solved_task(lab, new):
        raise Unfit(f"it contains a solution of {task}")


def _check_examples(lab: Lab, new: Sequence[Example], by_editor: bool) -> None:
    if (language := lab.language) is None:
        if new and by_editor:
            raise Unfit("it has a code example, and no --language was given to check it with")
        return
    own = [example for example in new if example.is_in(language) or (by_editor and not example.tag)]
    for checked in check_examples(lab.plan.kit, language, own, joined(lab.pages)):
        if checked.status == "failed" or (by_editor and checked.status != "ok"):
            said = ": ".join(filter(None, (checked.code, checked.message)))
            raise Unfit(f"its example at {checked.file}:{checked.line} fails the check: {said}")


def _copied_task(lab: Lab, added: str) -> str | None:
    """A task whose reference is in the text, in a code block or not. What the docs had already is no copy."""
    offered, known = _runs(added), _runs(joined(lab.pages))
    for task, (line, *_) in lab.lines.items():
        for solution in _references(line.assignment):
            telling = _runs(solution) - known
            if len(telling) >= _FEWEST_RUNS and len(telling & offered) >= _COPIED * len(telling):
                return task
    return None


def _references(assignment: Assignment) -> list[str]:
    task = assignment.task
    if not isinstance(task, ProjectTask):
        return list(task.references.values())
    before = {line for text in task.start.values() for line in text.split("\n")}
    return [
        "\n".join(line for line in text.split("\n") if line not in before) for text in task.reference.values()
    ]


def _runs(text: str) -> set[tuple[str, ...]]:
    tokens = re.findall(r"\w+|\S", text)
    return {tuple(tokens[start : start + _RUN]) for start in range(len(tokens) - _RUN + 1)}


def _solved_task(lab: Lab, new: Sequence[Example]) -> str | None:
    """A task that a new example solves, however it is written and tagged."""
    kit = lab.plan.kit
    coded = [(task, line.assignment) for task, (line, *_) in lab.lines.items() if line.assignment.language]

    def solves(code: str, assignment: Assignment) -> bool:
        language, task = assignment.coded
        verdict = grade_code(code, task, kit.toolchain(language), kit.sandbox, kit.grid.limits)
        return verdict.outcome is Outcome.SOLVED

    pool = ThreadPoolExecutor(cores())
    try:
        jobs = [(task, pool.submit(solves, example.code, each)) for example in new for task, each in coded]
        return next((task for task, job in jobs if job.result()), None)
    finally:
        pool.shutdown(cancel_futures=True)

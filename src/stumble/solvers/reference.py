"""The task's own reference solution, as a solver."""

from collections.abc import Sequence

from stumble.core.hashing import text_hash
from stumble.core.run import Pin
from stumble.core.trial import REFERENCE, Message, Reply
from stumble.solvers.base import CODE, Assignment, Solver


class ReferenceSolver(Solver):
    name = REFERENCE

    async def ask(self, assignment: Assignment, messages: Sequence[Message]) -> Reply:
        code = assignment.reference or ""
        return Reply(code, artifacts={CODE: code})

    def pin(self, assignment: Assignment) -> tuple[str, Pin]:
        cell = assignment.cell
        key = f"reference:{cell.language}/{cell.suite}/{cell.task}"
        return key, Pin(text_hash(assignment.reference or ""))

    def declines(self, assignment: Assignment) -> str | None:
        return None if assignment.reference else f"the task has no reference in {assignment.cell.language}"

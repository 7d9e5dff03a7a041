"""A file of answers made elsewhere, as a solver."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from pydantic import model_validator

from stumble.core.documents import OpenFormat, read_json_lines
from stumble.core.errors import BadInput, unknown
from stumble.core.hashing import data_hash
from stumble.core.run import Pin
from stumble.core.trial import Message, Mode, Reply
from stumble.solvers.base import CODE, Assignment, Solver
from stumble.tasks.function import TestedTask

_AXES = ("suite", "language", "mode", "context")


class _Row(OpenFormat):
    """Other keys are welcome: a row of `stumble prompts` with a reply added, or HumanEval's results."""

    task_id: str
    reply: str | None = None
    completion: str | None = None
    suite: str | None = None
    language: str | None = None
    mode: Mode | None = None
    context: str | None = None
    model: Any = None
    """Unused. It is named here so that it is not taken for a slip of `mode`."""

    @model_validator(mode="after")
    def _one_answer(self) -> Self:
        if (self.reply is None) == (self.completion is None):
            raise ValueError('needs one answer; give either "reply" (a chat reply) or "completion" (code)')
        return self


class _Answer(NamedTuple):
    text: str
    is_code: bool
    only: tuple[Any, ...]
    """The row's value on each of `_AXES`; None where it fits any."""


class RepliesSolver(Solver):
    name = "replies"

    def __init__(self, path: Path, task_ids: Collection[str]) -> None:
        self._answers: dict[str, list[_Answer]] = defaultdict(list)
        self._matched: dict[tuple[str, ...], list[_Answer]] = {}
        shared: dict[Any, Any] = {}
        for document in read_json_lines(path):
            row = document.parse(_Row)
            if row.task_id not in task_ids:
                raise document.error(("task_id",), str(unknown("task", row.task_id, task_ids)))
            only = tuple(getattr(row, axis) for axis in _AXES)
            answer = _Answer(row.reply or row.completion or "", row.reply is None, only)
            self._answers[row.task_id].append(shared.setdefault(answer, answer))
        if not self._answers:
            raise BadInput(f'{path}: holds no replies; write lines like {{"task_id": "add", "reply": "..."}}')

    def _for(self, assignment: Assignment) -> list[_Answer]:
        cell = assignment.cell
        place = tuple(getattr(cell, axis) for axis in _AXES)
        if (key := (cell.task, *place)) not in self._matched:
            self._matched[key] = [
                answer
                for answer in self._answers.get(cell.task, ())
                if all(wanted in (None, value) for wanted, value in zip(answer.only, place, strict=True))
            ]
        return self._matched[key]

    def samples(self, assignment: Assignment, wanted: int) -> int:
        return len(self._for(assignment))

    async def ask(self, assignment: Assignment, messages: Sequence[Message]) -> Reply:
        answer, task = self._for(assignment)[assignment.cell.sample - 1], assignment.task
        if not answer.is_code:
            return Reply(answer.text)
        stub = task.stub if isinstance(task, TestedTask) else ""
        return Reply(answer.text, artifacts={CODE: stub + answer.text})

    def pin(self, assignment: Assignment) -> tuple[str, Pin]:
        cell = assignment.cell
        key = f"replies:{cell.language}/{cell.mode}/{cell.context}/{cell.suite}/{cell.task}"
        return key, Pin(data_hash([answer[:2] for answer in self._for(assignment)]))

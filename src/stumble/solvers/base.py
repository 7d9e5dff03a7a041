"""The seam of the solvers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from stumble.core.run import Pin
from stumble.core.trial import Cell, Message, Mode, Reply
from stumble.languages import Language, lacks, reference_for
from stumble.tasks.function import FunctionTask, TestedTask
from stumble.tasks.program import ProgramTask
from stumble.tasks.project import ProjectTask
from stumble.tasks.suite import Task

CODE = "code"
"""The artifact in which a reply carries its code ready-made, so that none is extracted."""


@dataclass(frozen=True)
class Assignment:
    """What one trial asks."""

    cell: Cell
    task: Task
    language: Language | None
    """None for a project task, which names its own toolchain."""
    docs: str = ""
    in_workspace: bool = False
    """Whether the solver works on files, as an agent does, and finds the docs among them."""

    @property
    def mode(self) -> Mode:
        return Mode(self.cell.mode)

    @property
    def stages(self) -> tuple[str, ...]:
        return tuple(self.task.stages) if isinstance(self.task, ProjectTask) else self.coded[0].stages

    @property
    def coded(self) -> tuple[Language, ProgramTask | FunctionTask | TestedTask]:
        """The language and the task, where the answer is one file of code."""
        if self.language is None or isinstance(self.task, ProjectTask):
            raise TypeError(f"{self.task.id} is a project task")
        return self.language, self.task

    @property
    def lacking(self) -> str | None:
        """What the task needs and the language lacks."""
        return lacks(*self.coded) if self.language else None

    @property
    def reference(self) -> str | None:
        return self.task.reference_code if isinstance(self.task, ProjectTask) else reference_for(*self.coded)


class Solver(Protocol):
    """Who answers. The defaults suit answers that are already there: free, and given once."""

    name: str
    provider: str = "given"
    """Solvers with the same provider share its requests in flight, and stop together."""
    reads_docs: bool = False
    takes_feedback: bool = False
    has_workspace: bool = False

    async def ask(self, assignment: Assignment, messages: Sequence[Message]) -> Reply: ...

    def pin(self, assignment: Assignment) -> tuple[str, Pin]:
        """The key and the pin of whatever, on the solver's side, shapes its answer to this."""

    def samples(self, assignment: Assignment, wanted: int) -> int:
        return wanted

    def declines(self, assignment: Assignment) -> str | None:
        """Why it has no answer to give, which makes the trial `not_applicable`."""
        return None

    def worst_cost(self, messages: Sequence[Message]) -> float | None:
        """The most that one request can cost. None if that is unknown."""
        return 0.0

    async def aclose(self) -> None:
        return None

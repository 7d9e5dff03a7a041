"""A suite, and the kinds of task that it may hold."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from stumble.core.documents import Document
from stumble.tasks.function import FunctionTask, TestedTask
from stumble.tasks.program import ProgramTask
from stumble.tasks.project import ProjectTask

Task = Annotated[ProgramTask | FunctionTask | TestedTask | ProjectTask, Field(discriminator="kind")]


@dataclass(frozen=True)
class Suite:
    name: str
    source: str
    """Its bundled name, or its absolute path."""
    root: Path
    tasks: tuple[Task, ...]
    files: tuple[Path, ...]
    """Everything that it was read from, which a sandbox must hide."""


@dataclass(frozen=True)
class Found:
    """A task, and where it was read."""

    task: Task
    document: Document
    files: tuple[Path, ...]

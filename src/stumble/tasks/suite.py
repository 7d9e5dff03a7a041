"""A suite, and the kinds of task that it may hold."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from stumble.tasks.function import FunctionTask, TestedTask
from stumble.tasks.program import ProgramTask

Task = Annotated[ProgramTask | FunctionTask | TestedTask, Field(discriminator="kind")]


@dataclass(frozen=True)
class Suite:
    name: str
    tasks: tuple[Task, ...]
    paths: tuple[Path, ...]
    """Everything that it was read from, which a sandbox must hide."""

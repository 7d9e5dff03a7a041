"""zero-agent-bench's `tasks/*.json`."""

from typing import Literal, Self

from pydantic import model_validator

from stumble.core.documents import Document, OpenFormat
from stumble.tasks.base import Text
from stumble.tasks.program import Arguments, ExitCode, ProgramCase, ProgramTask
from stumble.tasks.suite import Found

NAME = "zero-agent-bench"

_TIERS = {"trivial": 1, "easy": 2, "medium": 3, "hard": 4}
_INPUT_FILE = "input.txt"


class _Case(OpenFormat):
    name: str = ""
    args: Arguments = ()
    stdin: str | None = None
    expectedStdout: str | None = None
    expectedStdoutContains: tuple[str, ...] = ()
    expectedExitCode: ExitCode | None = None

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if self.expectedStdout is None and not self.expectedStdoutContains and self.expectedExitCode is None:
            raise ValueError('has no expected output; add "expectedStdout": "..."')
        return self

    def converted(self) -> ProgramCase:
        # That benchmark hands `stdin` over as a file, and ignores the exit code unless a case names one.
        files = {} if self.stdin is None else {_INPUT_FILE: self.stdin}
        return ProgramCase(
            name=self.name,
            args=(*files, *self.args),
            files=files,
            stdout=self.expectedStdout,
            stdout_contains=self.expectedStdoutContains,
            exit_code=self.expectedExitCode,
        )


class Task(OpenFormat):
    id: Text | None = None
    title: Text | None = None
    prompt: Text
    difficulty: Literal["trivial", "easy", "medium", "hard"] | None = None
    tags: tuple[str, ...] = ()
    testCases: tuple[_Case, ...]


def read_task(document: Document) -> Found:
    source = document.parse(Task)
    if not source.testCases:
        raise document.error(("testCases",), 'has no cases; add {"args": [...], "expectedStdout": "..."}')
    task_id = source.id or document.path.stem
    task = ProgramTask(
        id=task_id,
        title=source.title or task_id,
        description=source.prompt,
        tier=_TIERS.get(source.difficulty or ""),
        tags=source.tags,
        cases=tuple(case.converted() for case in source.testCases),
    )
    return Found(task, document, (document.path,))

"""Program tasks: arguments and stdin in, stdout and an exit code out."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt, field_validator, model_validator

from stumble.core.documents import Format
from stumble.tasks.base import CodeTask


class ProgramCase(Format):
    name: str = ""
    args: tuple[str, ...] = ()
    stdin: str = ""
    files: dict[Annotated[str, Field(pattern=r"^\w[\w.-]*$")], str] = {}
    """Files to put in the program's working folder, by name."""
    stdout: str | None = None
    """All that the program must print."""
    stdout_contains: tuple[str, ...] = ()
    """Texts that must each appear in what it prints."""
    exit_code: Annotated[StrictInt, Field(ge=0, le=255)] | None = 0
    """The code that it must exit with."""

    @field_validator("args")
    @classmethod
    def _passable(cls, args: tuple[str, ...]) -> tuple[str, ...]:
        if any("\0" in arg or len(arg.encode()) > 100_000 for arg in args):
            raise ValueError("an argument cannot hold a NUL or exceed 100 kB; pass it as stdin")
        return args

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if self.stdout is None and not self.stdout_contains and not self.exit_code:
            raise ValueError('has no expected output; add stdout = "..."')
        return self


class ProgramTask(CodeTask):
    kind: Literal["program"] = "program"
    match: Literal["exact", "lines", "tokens"] = "exact"
    """`exact` compares bytes; `lines` ignores space at the ends of lines; `tokens` ignores all spacing."""
    cases: tuple[ProgramCase, ...] = ()

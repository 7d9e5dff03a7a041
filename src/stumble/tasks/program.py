"""Program tasks: arguments and stdin in, stdout and an exit code out."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StrictInt, model_validator

from stumble.core.documents import Format
from stumble.tasks.base import CodeTask


def _passable(args: tuple[str, ...]) -> tuple[str, ...]:
    if any("\0" in arg or len(arg.encode()) > 100_000 for arg in args):
        raise ValueError("an argument cannot hold a NUL or exceed 100 kB; pass it as stdin")
    return args


Arguments = Annotated[tuple[str, ...], AfterValidator(_passable)]
ExitCode = Annotated[StrictInt, Field(ge=0, le=255)]


class ProgramCase(Format):
    name: str = ""
    args: Arguments = ()
    stdin: str = ""
    files: dict[Annotated[str, Field(pattern=r"^\w[\w.-]*$")], str] = {}
    """Files to put in the program's working folder, by name."""
    stdout: str | None = None
    """All that the program must print."""
    stdout_contains: tuple[str, ...] = ()
    """Texts that must each appear in what it prints."""
    exit_code: ExitCode | None = 0
    """The code that it must exit with."""

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if self.stdout is None and not self.stdout_contains and "exit_code" not in self.model_fields_set:
            raise ValueError('has no expected output; add stdout = "..."')
        return self


class ProgramTask(CodeTask):
    kind: Literal["program"] = "program"
    match: Literal["exact", "lines", "tokens"] = "exact"
    """`exact` compares bytes; `lines` ignores space at the ends of lines; `tokens` ignores all spacing."""
    cases: tuple[ProgramCase, ...] = ()

"""The seam of the sandbox: a command in, what came of it out."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

from stumble.core.limits import Limits

Cap = Literal["cpu", "wall", "memory", "output", "disk", "processes"]


def base_env(scratch: str) -> dict[str, str]:
    """What every command starts with. `scratch` is private, and lasts for one command."""
    return {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": scratch, "TMPDIR": scratch, "LANG": "C.UTF-8"}


@dataclass(frozen=True)
class Worker:
    """How to run a Python program warm: import its modules once, then fork for each command."""

    python: str
    """The interpreter that the program is installed in."""
    preload: tuple[str, ...] = ()
    """Modules to import, and readable `.py` files to run, before the first fork."""
    entry: str | None = None
    """`module:function`, called with `sys.argv` set to the command. None runs `argv[1]` as a script."""


@dataclass(frozen=True)
class Command:
    argv: tuple[str, ...]
    folder: Path
    """The attempt's folder, from `Sandbox.folder`: the working folder, and writable."""
    stdin: bytes = b""
    env: Mapping[str, str] = field(default_factory=dict)
    """Added to a bare `PATH`, `HOME`, `TMPDIR` and `LANG`. Nothing is inherited."""
    readable: tuple[Path, ...] = ()
    """The toolchain's files, beyond the system's programs and libraries."""
    writable: tuple[Path, ...] = ()
    limits: Limits = field(default_factory=Limits)
    network: bool = False
    worker: Worker | None = None
    """A faster way to the same result, which a sandbox may use or ignore."""


@dataclass(frozen=True)
class Completed:
    exit_code: int
    """Negative for death by a signal."""
    stdout: bytes
    stderr: bytes
    cpu_seconds: float
    wall_seconds: float
    cap: Cap | None = None
    """The limit that stopped it."""


@dataclass(frozen=True)
class Guarantee:
    what: str
    enforced: bool
    how: str


class Sandbox(Protocol):
    """Safe to use from many threads at once."""

    name: str

    def folder(self) -> AbstractContextManager[Path]:
        """A fresh, empty folder for one attempt, removed on exit whatever was left in it."""

    def run(self, command: Command) -> Completed:
        """Run it and leave no process behind. Raises InfraError if it could not be started."""

    def guarantees(self) -> list[Guarantee]:
        """What this sandbox does and does not enforce on this machine."""

    def close(self) -> None:
        """End every command still running, and the warm workers."""

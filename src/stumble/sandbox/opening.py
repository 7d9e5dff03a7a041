"""Chooses the strongest sandbox that really works on this machine."""

import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from stumble.core.errors import BadInput, InfraError, unknown
from stumble.sandbox.command import Command, Sandbox

if TYPE_CHECKING:
    from stumble.sandbox.isolation import Isolation

_KINDS = ("auto", "bubblewrap", "landlock", "none")
_CHOICES = (
    "Run Stumble on Linux with bubblewrap installed (`apt install bubblewrap`), under WSL2 or in a Linux "
    "container; or pass `--sandbox none` to run model-written code with all of your own access."
)


def open_sandbox(kind: str = "auto", hidden: Sequence[Path] = ()) -> Sandbox:
    """A sandbox in which no command can read the `hidden` files and folders. Close it when done."""
    if kind not in _KINDS:
        raise unknown("sandbox", kind, _KINDS, f"Choose from {', '.join(_KINDS)}.")
    if kind == "none":
        return _unconfined()
    reasons = []
    for name in ("bubblewrap", "landlock") if kind == "auto" else (kind,):
        try:
            return _proven(name, hidden)
        except InfraError as error:
            reasons.append(f"{name}: {error}")
    raise BadInput(f"cannot sandbox code on this machine ({'; '.join(reasons)}). {_CHOICES}")


def _can_watch() -> bool:
    return sys.platform == "linux" and os.path.exists("/proc/thread-self/children")


def _unconfined() -> Sandbox:
    if not _can_watch():
        from stumble.sandbox.portable import PortableSandbox

        return PortableSandbox()
    from stumble.sandbox.landlock import Unconfined
    from stumble.sandbox.linux import LinuxSandbox

    return LinuxSandbox(Unconfined(), ())


def _proven(name: str, hidden: Sequence[Path]) -> Sandbox:
    """Containers and security modules refuse in too many ways to foresee, so a command is tried."""
    if not _can_watch():
        raise InfraError("it needs Linux, with /proc")
    from stumble.sandbox.linux import LinuxSandbox

    failure = InfraError("it is not installed" if name == "bubblewrap" else "this kernel does not have it")
    for isolation in _candidates(name):
        sandbox = LinuxSandbox(isolation, hidden)
        try:
            with sandbox.folder() as folder:
                if sandbox.run(Command(("true",), folder)).exit_code == 0:
                    return sandbox
            failure = InfraError("`true` fails in it")
        except InfraError as error:
            failure = error
        sandbox.close()
    raise failure


def _candidates(name: str) -> Iterator["Isolation"]:
    from stumble.sandbox import seccomp
    from stumble.sandbox.bubblewrap import Bubblewrap
    from stumble.sandbox.inside import landlock
    from stumble.sandbox.landlock import Landlock

    if not seccomp.supported():
        raise InfraError("it needs an x86-64 or ARM64 processor")
    if name == "bubblewrap":
        found = (shutil.which("bwrap"), shutil.which("bwrap", path=os.path.dirname(sys.executable)))
        yield from (Bubblewrap(program) for program in dict.fromkeys(found) if program)
    elif abi := landlock.abi():
        yield Landlock(abi, guard_modes=True)
        yield Landlock(abi, guard_modes=False)  # A process can have one seccomp listener, and may have it.

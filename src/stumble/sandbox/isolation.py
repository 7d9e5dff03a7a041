"""The seam between running a command on Linux and keeping it apart from the machine."""

import os
import random
from pathlib import Path
from typing import Protocol

from stumble.sandbox.command import Guarantee
from stumble.sandbox.inside.messages import Job, Setup
from stumble.sandbox.view import View

CODE = Path(__file__).parent
_TO_CHANGE_USER = 0b1_1110_1011
"""The capabilities CHOWN, DAC_OVERRIDE, FOWNER, KILL, SETGID, SETUID and SETPCAP."""


class Isolation(Protocol):
    name: str
    confined: bool
    private_pids: bool
    """Whether the launcher is the child of a wrapper, and first in its own process namespace."""
    counts_apart: bool
    """Whether the kernel counts a command's processes apart from the rest of the user's."""

    def launch(self, view: View, home: Path, uid: int | None, own_python: bool) -> tuple[list[str], Setup]:
        """What goes before the launcher's interpreter on its command line, and the launcher's setup."""

    def scratch(self, home: Path) -> str:
        """The name by which commands know `home / "tmp"`."""

    def confine(self, view: View, folder: str, home: Path, hidden: list[str]) -> Job:
        """The part of a job that isolates it."""

    def guarantees(self) -> list[Guarantee]: ...


def spare_uid() -> int | None:
    """A user id that nobody has, if we are root and can become another user."""
    if os.geteuid() != 0:
        return None
    capabilities = int(Path("/proc/self/status").read_text().partition("CapEff:")[2].split()[0], 16)
    if capabilities & _TO_CHANGE_USER != _TO_CHANGE_USER:
        return None
    numbers = [int(word) for word in Path("/proc/self/uid_map").read_text().split()]
    end = max(first + count for first, count in zip(numbers[::3], numbers[2::3], strict=True))
    # Ranges that neither distributions nor systemd hand out; a rootless container has only the second.
    for spare in (range(0x7000_0000, 0x7FFE_0000), range(60_600, 61_184)):
        if spare.stop <= end:
            return random.SystemRandom().choice(spare)
    return None

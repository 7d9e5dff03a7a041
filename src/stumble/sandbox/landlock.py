"""Isolation without namespaces, for containers and for systems that forbid them; and no isolation."""

import socket
from pathlib import Path

from stumble.sandbox import seccomp
from stumble.sandbox.command import Guarantee
from stumble.sandbox.guarantees import confined_caps, unconfined, watched_caps
from stumble.sandbox.inside.landlock import SCOPES_ABI, SOCKETS_ABI
from stumble.sandbox.inside.messages import Job, Setup
from stumble.sandbox.isolation import spare_uid
from stumble.sandbox.view import DEVICES, View

_TRUNCATE_ABI = 3
_KERNEL_FILES = ("/proc", "/sys/devices/system/cpu")


class Unconfined:
    name = "none"
    confined = False
    private_pids = False
    counts_apart = False

    def launch(self, view: View, home: Path, uid: int | None, own_python: bool) -> tuple[list[str], Setup]:
        return [], Setup()

    def scratch(self, home: Path) -> str:
        return str(home / "tmp")

    def confine(self, view: View, folder: str, home: Path, hidden: list[str]) -> Job:
        return Job(cwd=folder)

    def guarantees(self) -> list[Guarantee]:
        leftovers = Guarantee("no process left", False, "all are killed, unless one kills the launcher first")
        return [*unconfined(), leftovers, *watched_caps(own_count=False)]


class Landlock(Unconfined):
    name = "landlock"
    confined = True

    def __init__(self, abi: int, guard_modes: bool) -> None:
        self._abi = abi
        self._guard_modes = guard_modes
        self.counts_apart = spare_uid() is not None

    def launch(self, view: View, home: Path, uid: int | None, own_python: bool) -> tuple[list[str], Setup]:
        unix_sockets = self._abi >= SOCKETS_ABI
        families = [socket.AF_INET, socket.AF_INET6, socket.AF_NETLINK] if view.network else []
        rules = seccomp.common_rules([*families, *([socket.AF_UNIX] if unix_sockets else [])])
        rules |= seccomp.shared_machine_rules(unix_sockets)
        if uid is None and self._guard_modes:
            rules |= seccomp.owner_rules()
        return [], seccomp.setup(rules)

    def confine(self, view: View, folder: str, home: Path, hidden: list[str]) -> Job:
        return Job(
            cwd=folder,
            landlock_abi=self._abi,
            readable=view.readable + _KERNEL_FILES,
            writable=(*view.writable, *DEVICES, folder, self.scratch(home)),
            hidden=tuple(hidden),
        )

    def guarantees(self) -> list[Guarantee]:
        whole = self._abi >= _TRUNCATE_ABI
        files = "Landlock opens only the system, the toolchain and the attempt's folder"
        files += (
            "; names and sizes elsewhere can be probed" if whole else "; this kernel lets others be emptied"
        )
        modes = "modes cannot" if self.counts_apart or self._guard_modes else "modes can"
        no_signals = self.counts_apart or self._abi >= SCOPES_ABI
        signals = "none can be signalled or traced" if no_signals else "this kernel lets them be signalled"
        return [
            Guarantee("files", whole, files),
            Guarantee(
                "hidden paths", True, "unreadable; inside a readable folder, their names can be listed"
            ),
            Guarantee("file metadata", False, f"timestamps of outside files can be changed; {modes}"),
            Guarantee("network", True, "seccomp refuses every network socket, loopback included"),
            Guarantee("local sockets", True, "none outside the sandbox can be reached"),
            Guarantee("other processes", no_signals, f"{signals}; their command lines can be read"),
            *confined_caps(own_count=self.counts_apart, launcher_safe=no_signals),
        ]

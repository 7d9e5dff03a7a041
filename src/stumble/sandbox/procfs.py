"""What /proc says of a command's processes, any of which may vanish while it is read."""

import contextlib
import os
import stat
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Process:
    pid: int
    started: int
    own_seconds: float
    reaped_seconds: float
    resident_bytes: int
    threads: int
    active_seconds: float
    """Time that its living threads have spent on a core or waiting for one."""
    states: bytes
    """The kernel's letter for each thread."""


def read(path: str) -> bytes:
    try:
        fd = os.open(f"/proc/{path}", os.O_RDONLY)
        try:
            return b"".join(iter(lambda: os.read(fd, 1 << 16), b""))
        finally:
            os.close(fd)
    except OSError:
        return b""


def children(pid: int, thread: int | str) -> list[int]:
    return [int(child) for child in read(f"{pid}/task/{thread}/children").split()]


def descendants(root: int, most: int) -> list[Process]:
    """Parents come before their children, so a child that is reaped meanwhile is never counted twice."""
    found: dict[int, Process] = {}
    pending = children(root, root)
    tick, page = os.sysconf("SC_CLK_TCK"), os.sysconf("SC_PAGE_SIZE")
    while pending and len(found) <= most:
        pid = pending.pop()
        fields = _fields(f"{pid}/stat")
        if not fields or pid in found:
            continue
        nanoseconds, states, resident = 0, b"", 0
        for thread in _entries(f"{pid}/task"):
            pending += children(pid, thread)
            nanoseconds += sum(map(int, read(f"{pid}/task/{thread}/schedstat").split()[:2]))
            if own := fields if thread == str(pid) else _fields(f"{pid}/task/{thread}/stat"):
                states += own[0]
                resident = max(resident, int(own[21]) * page)  # A first thread that has ended shows none.
        user, system, reaped_user, reaped_system = (int(field) / tick for field in fields[11:15])
        found[pid] = Process(
            pid=pid,
            started=int(fields[19]),
            own_seconds=user + system,
            reaped_seconds=reaped_user + reaped_system,
            resident_bytes=resident,
            threads=int(fields[17]),
            active_seconds=nanoseconds / 1e9,
            states=states,
        )
    return list(found.values())


def reaped_seconds(pid: int) -> float:
    return sum(map(int, _fields(f"{pid}/stat")[13:15])) / os.sysconf("SC_CLK_TCK")


def proportional_bytes(process: Process) -> int:
    """Its memory, with the pages that it shares divided among those who share them."""
    for line in read(f"{process.pid}/smaps_rollup").splitlines():
        if line.startswith(b"Pss:"):
            return int(line.split()[1]) << 10
    return process.resident_bytes


def unlinked_bytes(processes: list[Process]) -> int:
    """The size of files that are still open but no longer in any folder."""
    sizes = {}
    for process in processes:
        for fd in _entries(f"{process.pid}/fd"):
            with contextlib.suppress(OSError):
                status = os.stat(f"/proc/{process.pid}/fd/{fd}")
                if stat.S_ISREG(status.st_mode) and status.st_nlink == 0:
                    sizes[status.st_dev, status.st_ino] = status.st_blocks * 512
    return sum(sizes.values())


def machine_threads() -> int:
    return int(read("loadavg").split()[3].partition(b"/")[2])


def loopback_used(pid: int) -> bool:
    lines = (line.split() for line in read(f"{pid}/net/dev").splitlines())
    return any(fields[0] == b"lo:" and fields[1] != b"0" for fields in lines)


def _fields(path: str) -> list[bytes]:
    return read(path).rpartition(b")")[2].split()


def _entries(path: str) -> list[str]:
    try:
        return os.listdir(f"/proc/{path}")
    except OSError:
        return []

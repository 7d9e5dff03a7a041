"""What the harness and a launcher tell each other, as marshalled tuples."""

from __future__ import annotations

from typing import NamedTuple

RUN = b"run"
"""Comes with five descriptors: the job, stdin, stdout, stderr, and a pipe for a failure to start."""
STOP = b"stop"
READY = b"ready"


class Setup(NamedTuple):
    """Read once, and inherited by every command."""

    preload: tuple[str, ...] = ()
    unmount: tuple[str, ...] = ()
    """What the launcher needed in order to start, and commands must not see."""
    seccomp: bytes = b""
    seccomp_call: int = 0
    listen: bool = False
    """Whether the filter refers some calls to the harness."""


class Job(NamedTuple):
    """One command. It is read after the fork, so that no later command finds it in memory."""

    argv: tuple[str, ...] = ()
    env: tuple[tuple[str, str], ...] = ()
    cwd: str = ""
    rlimits: tuple[tuple[str, int], ...] = ()
    mounts: tuple[tuple[str | None, str], ...] = ()
    """Source and target, in order. With no source, the target becomes an empty folder."""
    links: tuple[tuple[str, str], ...] = ()
    """Symlinks to make again, where a mount has covered them."""
    landlock_abi: int = 0
    readable: tuple[str, ...] = ()
    writable: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    confined: bool = False
    uid: int | None = None
    entry: str | None = None
    script: int | None = None
    """Where in `argv` the script is, if it is to run warm."""


class Ended(NamedTuple):
    exit_code: int
    cpu_seconds: float
    peak_bytes: int
    leftovers: int
    """How many processes outlived the first."""

"""Where sandboxed work runs."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol, TypeVar

import anyio

from stumble.core.hashing import text_hash
from stumble.core.limits import Limits
from stumble.core.trial import Mode
from stumble.core.verdict import Verdict
from stumble.grading import grade_code
from stumble.grading.project import ProjectToolchain, grade_project
from stumble.languages import Language, Toolchain
from stumble.sandbox import Sandbox
from stumble.solvers.agents import ResolvedAgent
from stumble.solvers.agents.manifest import Agent
from stumble.tasks.project import ProjectTask
from stumble.tasks.suite import Task

GRADING_PACKAGES = ("core", "tasks", "sandbox", "languages", "grading")

T = TypeVar("T", covariant=True)
Source = Language | ProjectTask | Agent
Installed = Toolchain | ProjectToolchain | ResolvedAgent
"""What a `Source` comes to on one machine."""


class Job(Protocol[T]):
    def run(self, sandbox: Sandbox) -> T: ...


@dataclass(frozen=True)
class GradeJob:
    code: str
    task: Task
    toolchain: Toolchain | ProjectToolchain
    limits: Limits
    mode: Mode
    cache: bool
    """Whether a project's compiler may reuse its earlier output."""

    def run(self, sandbox: Sandbox) -> Verdict:
        task, toolchain = self.task, self.toolchain
        if isinstance(task, ProjectTask):
            assert isinstance(toolchain, ProjectToolchain)
            return grade_project(self.code, task, toolchain, sandbox, self.limits, cache=self.cache)
        assert isinstance(toolchain, Toolchain)
        return grade_code(self.code, task, toolchain, sandbox, self.limits, self.mode)


class Executor(Protocol):
    width: int
    """How many jobs it computes at once."""

    def require(self, wanted: Sequence[tuple[Source, Installed]]) -> None:
        """Raises BadInput unless these, found on this machine, are the same wherever jobs run."""

    async def compute(self, job: Job[T]) -> T:
        """Run a job that keeps a core busy, once one is free."""

    async def wait_on(self, job: Job[T]) -> T:
        """Run a job that mostly waits, as an agent does, at once."""

    def close(self) -> None: ...


class LocalExecutor:
    def __init__(self, sandbox: Sandbox) -> None:
        self.width = math.ceil(1.5 * cores())  # a job leaves its core idle while it waits on this process
        self._sandbox = sandbox
        self._cores = anyio.CapacityLimiter(self.width)
        self._unlimited = anyio.CapacityLimiter(math.inf)

    def require(self, wanted: Sequence[tuple[Source, Installed]]) -> None:
        return None

    def close(self) -> None:
        return None

    async def compute(self, job: Job[T]) -> T:
        return await anyio.to_thread.run_sync(
            job.run, self._sandbox, abandon_on_cancel=True, limiter=self._cores
        )

    async def wait_on(self, job: Job[T]) -> T:
        return await anyio.to_thread.run_sync(
            job.run, self._sandbox, abandon_on_cancel=True, limiter=self._unlimited
        )


def cores(quota_file: Path = Path("/sys/fs/cgroup/cpu.max")) -> int:
    """The cores that this process is really allowed, by its affinity and its container's quota."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    try:
        quota, period = map(int, quota_file.read_text().split())
    except (OSError, ValueError):  # no cgroup, or no quota
        return allowed
    return max(1, min(allowed, math.ceil(quota / period)))


@cache
def source_hash(*packages: str) -> str:
    """Changes with Stumble's code, whether or not its version changes with it."""
    root = Path(__file__).parent.parent
    files = sorted(file for package in packages for file in (root / package).rglob("*.py"))
    return text_hash("".join(file.read_text(encoding="utf-8") for file in files))

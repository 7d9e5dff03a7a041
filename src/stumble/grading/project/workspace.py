"""Runs a grader's command in a fresh copy of a repository."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from stumble.core.errors import InfraError
from stumble.core.limits import Limits
from stumble.core.text import clip
from stumble.core.verdict import Outcome
from stumble.grading.project.toolchain import ProjectToolchain
from stumble.sandbox import Cap, Sandbox, read_file
from stumble.tasks.project_files import as_text, is_inside, write_tree
from stumble.tasks.project_graders import Step

_DISK_MB = 4096
_PROCESSES = 512
_OUTPUT_BYTES = 16 << 20
_KEPT_BYTES = 256 << 20


@dataclass(frozen=True)
class Ran:
    exit_code: int
    cap: Cap | None
    stdout: str
    stderr: str
    kept: dict[str, str]

    @property
    def output(self) -> str:
        return "\n".join(filter(None, (self.stdout.rstrip(), self.stderr.rstrip())))

    @property
    def stopped(self) -> Outcome | None:
        """The outcome that its cap earns."""
        if self.cap is None:
            return None
        return Outcome.TIMEOUT if self.cap in ("cpu", "wall") else Outcome.RESOURCE_LIMIT


@dataclass(frozen=True)
class Bench:
    """Where steps run. Each gets a folder of its own, so that nothing one leaves behind reaches the next."""

    toolchain: ProjectToolchain
    sandbox: Sandbox
    limits: Limits
    cache: bool
    caps: list[Cap] = field(default_factory=list)
    """Those that any step has met."""

    def run(self, step: Step, files: Mapping[str, str], keep: Callable[[str], bool], stdin: str = "") -> Ran:
        ran = self._once(step, files, keep, stdin)
        if ran.cap == "wall":  # a loaded machine does that too, so it must happen twice
            ran = self._once(step, files, keep, stdin)
        self.caps.extend(filter(None, [ran.cap]))
        if ran.exit_code and not ran.cap and step.has_crashed(ran.output):
            raise InfraError(f"the {self.toolchain.name} toolchain failed: {clip(ran.output, 1000)}")
        if ran.exit_code and not (ran.cap or ran.kept) and not self.toolchain.starts(self.sandbox):
            raise InfraError(
                f"the {self.toolchain.name} toolchain no longer starts: {clip(ran.output, 1000)}"
            )
        return ran

    def limits_for(self, step: Step) -> Limits:
        return replace(
            self.limits,
            cpu_seconds=max(self.limits.cpu_seconds, step.timeout),
            memory_mb=max(self.limits.memory_mb, step.memory),
            output_bytes=max(self.limits.output_bytes, _OUTPUT_BYTES),
            disk_mb=max(self.limits.disk_mb, _DISK_MB),
            processes=max(self.limits.processes, _PROCESSES),
        )

    def _once(self, step: Step, files: Mapping[str, str], keep: Callable[[str], bool], stdin: str) -> Ran:
        with self.sandbox.folder() as folder:
            write_tree(folder, files)
            command = self.toolchain.command(step.command, folder, self.limits_for(step), stdin.encode())
            done = self.sandbox.run(command)
            stdout, stderr = (
                data.decode(errors="replace").replace(f"{folder}/", "") for data in (done.stdout, done.stderr)
            )
            return Ran(done.exit_code, done.cap, stdout, stderr, collect(folder, keep, _KEPT_BYTES))


def collect(folder: Path, keep: Callable[[str], bool], budget: int) -> dict[str, str]:
    """The plain files that a command left, up to `budget` bytes in all. Links are never followed."""
    files = {}
    for parent, folders, names in os.walk(folder):
        prefix = "" if Path(parent) == folder else f"{Path(parent).relative_to(folder).as_posix()}/"
        folders[:] = sorted(name for name in folders if is_inside(prefix + name))
        for path in sorted(prefix + name for name in names):
            if is_inside(path) and keep(path) and (data := read_file(folder, path, budget)) is not None:
                files[path] = as_text(data)
                budget -= len(data)
    return files

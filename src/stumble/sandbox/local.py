"""Runs commands on this machine."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from stumble.core.errors import InfraError
from stumble.sandbox.command import Cap, Command, Completed, Guarantee, Sandbox
from stumble.sandbox.files import remove

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")
_NETWORK = ("/etc/resolv.conf", "/etc/hosts", "/etc/ssl/certs", "/etc/nsswitch.conf")


def open_sandbox(kind: str = "auto", hidden: Sequence[Path] = ()) -> Sandbox:
    return _Local("none" if kind == "none" else "bubblewrap")


class _Local:
    def __init__(self, name: str) -> None:
        self.name = name

    @contextlib.contextmanager
    def folder(self) -> Iterator[Path]:
        path = Path(tempfile.mkdtemp(prefix="stumble-"))
        try:
            yield path
        finally:
            remove(path)

    def run(self, command: Command) -> Completed:
        limits = command.limits
        env = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": "/tmp", "TMPDIR": "/tmp", "LANG": "C.UTF-8"}
        env |= command.env
        program = command.argv[0]
        if not shutil.which(command.folder / program if "/" in program else program, path=env["PATH"]):
            raise InfraError(f"cannot start {program}: no such program")
        argv = [*self._wrapper(command), "prlimit", f"--cpu={int(limits.cpu_seconds) + 1}"]
        argv += [f"--data={limits.memory_mb << 20}", f"--fsize={limits.disk_mb << 20}", *command.argv]
        started = time.monotonic()
        cap: Cap | None = None
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            process = subprocess.Popen(
                argv,
                cwd=command.folder,
                env=env,
                stdin=subprocess.PIPE,
                stdout=out,
                stderr=err,
                process_group=0,
            )
            try:
                process.communicate(command.stdin, limits.wall_seconds or limits.cpu_seconds * 10 + 10)
            except subprocess.TimeoutExpired:
                cap = "wall"
                os.killpg(process.pid, signal.SIGKILL)
            code = process.wait()
            if max(out.tell(), err.tell()) > limits.output_bytes:
                cap = "output"
            elif code in (137, -9):
                cap = cap or "cpu"
            out.seek(0)
            err.seek(0)
            wall = time.monotonic() - started
            return Completed(
                code, out.read(limits.output_bytes), err.read(limits.output_bytes), wall, wall, cap
            )

    def _wrapper(self, command: Command) -> list[str]:
        if self.name == "none":
            return []
        argv = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"]
        argv += ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"]
        for path in (*_SYSTEM, *(_NETWORK if command.network else ()), *map(str, command.readable)):
            argv += ["--ro-bind-try", path, path]
        for path in map(str, (*command.writable, command.folder)):
            argv += ["--bind", path, path]
        return [*argv, *(["--share-net"] if command.network else []), "--chdir", str(command.folder)]

    def guarantees(self) -> list[Guarantee]:
        return [Guarantee("files and network", self.name != "none", self.name)]

    def close(self) -> None:
        pass

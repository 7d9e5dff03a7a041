"""The harness's side of a launcher: a process that is isolated once, then forks for each command."""

import contextlib
import marshal
import os
import signal
import socket
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from stumble.core.errors import InfraError
from stumble.sandbox import procfs
from stumble.sandbox.command import base_env
from stumble.sandbox.inside.messages import READY
from stumble.sandbox.isolation import CODE, Isolation, spare_uid
from stumble.sandbox.space import discard
from stumble.sandbox.view import view_of

_START_SECONDS = 300
_END_SECONDS = 30
_BOOT = """\
import sys
modules, path = set(sys.modules), [entry for entry in sys.path if entry]
sys.path[:] = [sys.argv[1], *path]
from inside.serve import main
sys.path[:] = path
main(int(sys.argv[2]), set(sys.modules) - modules)
"""


class StartFailed(InfraError):
    """A launcher did not come up, so no command has run in it."""


@dataclass(frozen=True)
class Warmth:
    """The interpreter that a warm launcher runs in, started as the cold command would start it."""

    interpreter: tuple[str, ...]
    preload: tuple[str, ...]
    env: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Purpose:
    """Commands with the same purpose can use one launcher in turn."""

    readable: tuple[Path, ...]
    writable: tuple[Path, ...]
    network: bool
    identities: tuple[tuple[int, int] | None, ...]
    """A mount keeps showing a folder that has since been replaced."""
    warmth: Warmth | None


def _own_python() -> Warmth:
    """For cold commands, which get nothing of its environment."""
    program = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
    env = tuple(item for item in os.environ.items() if item[0] == "LD_LIBRARY_PATH")
    return Warmth((program, "-I", "-S"), (), env)


class Launcher:
    def __init__(self, isolation: Isolation, purpose: Purpose, space: Path, hidden: list[str]) -> None:
        self.purpose = purpose
        self.hidden = [str(space), *map(os.path.realpath, hidden)]
        self.view = view_of(purpose.readable, purpose.writable, purpose.network, self.hidden)
        self.uid = spare_uid() if isolation.confined else None
        self.home = Path(tempfile.mkdtemp(dir=space))
        self.env = base_env(isolation.scratch(self.home))
        self.listener: int | None = None
        self.pid = 0
        self._wrapped = isolation.private_pids
        warmth = purpose.warmth
        wrapper, setup = isolation.launch(self.view, self.home, self.uid, own_python=warmth is None)
        python = warmth or _own_python()
        self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self.control.send(marshal.dumps(tuple(setup._replace(preload=python.preload))))
            # Pipes, like a command's own streams, so that a warm fork can keep Python's objects for them.
            self._process = subprocess.Popen(
                [*wrapper, *python.interpreter, "-c", _BOOT, str(CODE), str(theirs.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                cwd="/",
                env=self.env | dict(python.env),
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )

    def await_ready(self) -> None:
        self.control.settimeout(_START_SECONDS)
        try:
            message, fds, _, _ = socket.recv_fds(self.control, len(READY), 1, socket.MSG_CMSG_CLOEXEC)
        except OSError:
            message, fds = b"", []
        if message != READY:
            raise StartFailed(f"the sandbox did not start: {self.close() or 'it gave no reason'}")
        self.control.settimeout(None)
        self.listener = fds[0] if fds else None
        pid = self._process.pid
        self.pid = next(iter(procfs.children(pid, pid)), pid) if self._wrapped else pid

    def is_reusable(self) -> bool:
        # Closed connections linger in a network namespace, and would keep their ports from the next command.
        stale = self._wrapped and not self.view.network and procfs.loopback_used(self.pid)
        return not stale and self.is_alive()

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def interrupt(self) -> None:
        """Make it end its command and exit. Unlike `close`, this is safe from any thread."""
        with contextlib.suppress(OSError):
            self.control.shutdown(socket.SHUT_RDWR)

    def wait(self) -> None:
        try:
            self._process.wait(_END_SECONDS if self.pid else 1)
        except subprocess.TimeoutExpired:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def close(self) -> str:
        """End it, and return the last line that it printed."""
        self.interrupt()
        self.wait()
        self.control.close()
        if self.listener is not None:
            os.close(self.listener)
            self.listener = None
        printed = b""
        stdin, stdout = self._process.stdin, self._process.stdout
        if stdin and stdout and not stdout.closed:
            with stdin, stdout:
                os.set_blocking(stdout.fileno(), False)
                printed = stdout.read() or b""
        discard(self.home)
        return printed.decode(errors="replace").strip().rpartition("\n")[2]

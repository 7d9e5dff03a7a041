"""`none` where there is no Linux: a plain child process, with the caps that need no /proc."""

import contextlib
import math
import os
import shutil
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager
from pathlib import Path
from typing import IO

from stumble.core.errors import InfraError
from stumble.sandbox.caps import refusal
from stumble.sandbox.command import Cap, Command, Completed, Guarantee, base_env
from stumble.sandbox.files import disk_bytes
from stumble.sandbox.guarantees import OUTPUT, unconfined
from stumble.sandbox.space import Space

_POSIX = sys.platform != "win32"


class PortableSandbox:
    name = "none"

    def __init__(self) -> None:
        self._space = Space()
        self._closed = threading.Event()
        self._running: set[subprocess.Popen[bytes]] = set()

    def folder(self) -> AbstractContextManager[Path]:
        return self._space.folder()

    def run(self, command: Command) -> Completed:
        with self.folder() as scratch:
            process = _start(command, str(scratch))
            self._running.add(process)
            try:
                completed = _attend(process, command)
            finally:
                self._running.discard(process)
        if self._closed.is_set():
            raise InfraError("the sandbox was closed while a command ran")
        return completed

    def guarantees(self) -> list[Guarantee]:
        return [
            *unconfined(),
            Guarantee("no process left", False, "one that detaches itself, or outlives Stumble, is missed"),
            Guarantee("CPU time", _POSIX, "a kernel limit on each process" if _POSIX else "only the clock"),
            Guarantee("memory", False, "not capped"),
            OUTPUT,
            Guarantee("disk", False, "measured only when the command has ended"),
            Guarantee("process count", False, "not capped"),
        ]

    def close(self) -> None:
        self._closed.set()
        for process in list(self._running):
            _kill(process)
        self._space.close()


def _start(command: Command, scratch: str) -> subprocess.Popen[bytes]:
    env = base_env(scratch)
    if not _POSIX:
        env |= {"PATH": os.defpath, "TEMP": scratch, "SYSTEMROOT": os.environ.get("SYSTEMROOT", "")}
    env |= command.env
    name, *arguments = command.argv
    program = shutil.which(command.folder / name if os.path.dirname(name) else name, path=env["PATH"])
    if program is None:
        raise InfraError(f"cannot start {name}: there is no such program")
    limit = f'ulimit -c 0; ulimit -St {math.ceil(command.limits.cpu_seconds)}; exec "$@"'
    argv = [*(["/bin/sh", "-c", limit, "sh"] if _POSIX else []), str(program), *arguments]
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(
            argv, 0, None, pipe, pipe, pipe, cwd=command.folder, env=env, start_new_session=True
        )
    except (OSError, ValueError) as error:
        raise InfraError(f"cannot start {name}: {error}") from error


def _attend(process: subprocess.Popen[bytes], command: Command) -> Completed:
    limits, started = command.limits, time.monotonic()
    cap: Cap | None = None
    threads = ThreadPoolExecutor(3)
    assert process.stdin and process.stdout and process.stderr
    threads.submit(_feed, process.stdin, command.stdin)
    stdout, stderr = bytearray(), bytearray()
    readers = [
        threads.submit(_collect, process, stream, kept, limits.output_bytes)
        for stream, kept in ((process.stdout, stdout), (process.stderr, stderr))
    ]
    try:
        process.wait(limits.wall_seconds or 5 * limits.cpu_seconds + 5)
    except subprocess.TimeoutExpired:
        cap = "wall"
    finally:
        _kill(process)
        threads.shutdown(wait=False)
    exit_code, seconds = process.wait(), time.monotonic() - started
    wait(readers, timeout=5)  # A detached process may hold the pipes open for ever.
    if max(len(stdout), len(stderr)) > limits.output_bytes:
        cap = "output"
    elif disk_bytes(str(command.folder), limits.disk_mb << 20, at_rest=True) > limits.disk_mb << 20:
        cap = "disk"
    out, err = bytes(stdout[: limits.output_bytes]), bytes(stderr[: limits.output_bytes])
    return Completed(exit_code, out, err, seconds, seconds, cap or refusal(exit_code, err))


def _feed(stream: IO[bytes], data: bytes) -> None:
    with contextlib.suppress(OSError), stream:
        unsent = memoryview(data)
        while unsent:
            unsent = unsent[stream.write(unsent) :]


def _collect(process: subprocess.Popen[bytes], stream: IO[bytes], kept: bytearray, most: int) -> None:
    with stream:
        while len(kept) <= most and (data := stream.read(1 << 16)):
            kept += data
        if len(kept) > most:
            _kill(process)


def _kill(process: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, 9)

"""One command's time with a launcher: feed it, collect its output, and stop it at a cap."""

import contextlib
import io
import marshal
import os
import select
import socket
import time

from stumble.core.errors import InfraError
from stumble.sandbox import modes
from stumble.sandbox.command import Cap, Command, Completed
from stumble.sandbox.inside.messages import RUN, STOP, Ended, Job
from stumble.sandbox.launcher import Launcher
from stumble.sandbox.watchdog import Watchdog

_CHUNK = 1 << 16
_STOP_SECONDS = 120


def exchange(launcher: Launcher, job: Job, command: Command, watchdog: Watchdog) -> Completed:
    with contextlib.ExitStack() as ours:
        running = _Running(launcher, job, command, _send(launcher, job, ours))
        ended = running.until_ended(watchdog)
    wall_seconds = watchdog.wall_seconds
    stdout, stderr, failure = map(bytes, running.received.values())
    if failure:
        raise InfraError(f"cannot start {command.argv[0]}: {failure.decode(errors='replace')}")
    cap = running.cap or watchdog.last_look(ended, stderr)
    cpu_seconds = max(ended.cpu_seconds, watchdog.cpu_seconds)
    return Completed(ended.exit_code, stdout, stderr, cpu_seconds, wall_seconds, cap)


def _send(launcher: Launcher, job: Job, ours: contextlib.ExitStack) -> list[io.FileIO]:
    """Start the job, and return our ends of its stdin, stdout, stderr and failure pipe."""
    with contextlib.ExitStack() as theirs:
        request = theirs.enter_context(io.FileIO(os.memfd_create("job"), "w"))
        request.write(marshal.dumps(tuple(job)))
        sent, kept = [request.fileno()], []
        for mode in "wrrr":
            reader, writer = os.pipe()
            own, other = (writer, reader) if mode == "w" else (reader, writer)
            theirs.callback(os.close, other)
            sent.append(other)
            kept.append(ours.enter_context(io.FileIO(own, mode)))
            os.set_blocking(own, False)
        socket.send_fds(launcher.control, [RUN], sent)
    return kept


class _Running:
    def __init__(self, launcher: Launcher, job: Job, command: Command, pipes: list[io.FileIO]) -> None:
        self._launcher = launcher
        self._job = job
        self._most = command.limits.output_bytes
        self._stdin, self._unsent = pipes[0], memoryview(command.stdin)
        self._failure = pipes[-1].fileno()
        self._stopped_at = 0.0
        self.received = {pipe.fileno(): bytearray() for pipe in pipes[1:]}
        self.cap: Cap | None = None
        self._events = select.poll()
        for fd in (pipes[1], pipes[2], launcher.control, launcher.listener):
            if fd is not None:
                self._events.register(fd, select.POLLIN)
        self._events.register(self._stdin, select.POLLOUT)
        self._feed()

    def until_ended(self, watchdog: Watchdog) -> Ended:
        control = self._launcher.control
        while True:
            wait = 1 if self.cap else max(0.0, watchdog.due - time.monotonic())
            for fd, event in self._events.poll(wait * 1000):
                if fd == control.fileno():
                    return self._finish(control.recv(256))
                self._serve(fd, event)
            if self.cap is None and time.monotonic() >= watchdog.due:
                self._stop(watchdog.look())
            elif self.cap and time.monotonic() > self._stopped_at + _STOP_SECONDS:
                raise InfraError("the sandbox's launcher stopped answering")

    def _serve(self, fd: int, event: int) -> None:
        if fd in self.received:
            if not self._collect(fd):
                self._events.unregister(fd)
        elif fd != self._launcher.listener:
            self._feed()
        elif event & select.POLLIN:
            modes.answer(fd, self._job.writable, self._job.hidden)

    def _feed(self) -> None:
        try:
            self._unsent = self._unsent[self._stdin.write(self._unsent[:_CHUNK]) or 0 :]
        except BrokenPipeError:
            self._unsent = self._unsent[:0]
        if not self._unsent:
            self._events.unregister(self._stdin)
            self._stdin.close()

    def _collect(self, fd: int) -> bool:
        """Read once, and say whether there may be more worth reading."""
        try:
            data = os.read(fd, _CHUNK)
        except BlockingIOError:
            return False
        kept = self.received[fd]
        kept += data
        if len(kept) > self._most and fd != self._failure:
            del kept[self._most :]
            self._stop("output")
            return False
        return bool(data)

    def _stop(self, cap: Cap | None) -> None:
        if cap and self.cap is None:
            self.cap, self._stopped_at = cap, time.monotonic()
            self._launcher.control.send(STOP)

    def _finish(self, message: bytes) -> Ended:
        if not message:
            reason = self._launcher.close() or "it was closed, or its launcher was killed"
            raise InfraError(f"the sandbox ended while a command ran: {reason}")
        for fd in self.received:
            while self._collect(fd):
                pass
        return Ended(*marshal.loads(message))

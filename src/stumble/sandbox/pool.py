"""Lends launchers to threads, one command at a time."""

import contextlib
import os
import threading
from collections.abc import Callable, Iterator

from stumble.core.errors import InfraError
from stumble.sandbox.launcher import Launcher, Purpose


class Pool:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: list[Launcher] = []
        self._busy: set[Launcher] = set()
        self._most_idle = 16 + 4 * len(os.sched_getaffinity(0))
        self._closed = False

    @contextlib.contextmanager
    def borrow(self, purpose: Purpose, make: Callable[[], Launcher]) -> Iterator[Launcher]:
        launcher = self._take(purpose) or make()
        reusable = False
        try:
            with self._lock:
                self._busy.add(launcher)
            if self._closed:
                raise InfraError("the sandbox is closed")
            if not launcher.pid:
                launcher.await_ready()
            yield launcher
            reusable = launcher.is_reusable()
        finally:
            self._give_back(launcher, reusable)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            idle, self._idle, busy = self._idle, [], list(self._busy)
        for launcher in idle + busy:
            launcher.interrupt()
        for launcher in idle:
            launcher.close()
        for launcher in busy:
            launcher.wait()

    def _take(self, purpose: Purpose) -> Launcher | None:
        while True:
            with self._lock:
                launcher = next((idle for idle in reversed(self._idle) if idle.purpose == purpose), None)
                if launcher is None:
                    return None
                self._idle.remove(launcher)
            if launcher.is_alive():
                return launcher
            launcher.close()

    def _give_back(self, launcher: Launcher, reusable: bool) -> None:
        with self._lock:
            self._busy.discard(launcher)
            if reusable and not self._closed:
                self._idle.append(launcher)
                if len(self._idle) <= self._most_idle:
                    return
                # A warm launcher is far dearer to start again than a cold one.
                launcher = min(self._idle[: self._most_idle // 2], key=lambda idle: bool(idle.purpose.warmth))
                self._idle.remove(launcher)
        launcher.close()

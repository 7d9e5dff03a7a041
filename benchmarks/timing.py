"""Times whole commands, and states each figure beside its goal."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from stumble.engine.executor import cores

Argv = Sequence[str | int | Path]
STUMBLE = (sys.executable, "-m", "stumble")


@dataclass(frozen=True)
class Timed:
    seconds: float
    cpu_seconds: float
    """With all of its descendants."""
    megabytes: float
    """The peak of its largest process."""
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu_seconds:.2f} s of CPU)"

    def times(self, factor: float) -> "Timed":
        return Timed(self.seconds * factor, self.cpu_seconds * factor, self.megabytes, self.output)


def timed(argv: Argv, *, may_fail: bool = False, **env: str) -> Timed:
    words = list(map(str, argv))
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        began = time.perf_counter()
        child = subprocess.Popen(
            words, stdin=subprocess.DEVNULL, stdout=out, stderr=err, env=os.environ | env
        )
        _, child.returncode, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - began
        out.seek(0), err.seek(0)
        if child.returncode and not may_fail:
            sys.exit(f"`{shlex.join(words)}` failed:\n{out.read()[-2000:]}{err.read()[-2000:]}")
        return Timed(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, out.read())


def best_of(times: int, argv: Argv) -> Timed:
    return min((timed(argv) for _ in range(times)), key=lambda each: each.seconds)


def timed_together(commands: Sequence[tuple[Argv, bool]]) -> Timed:
    """On as many cores as Stumble uses. Each comes with whether it may fail."""
    began = time.perf_counter()
    with ThreadPoolExecutor(cores()) as pool:
        each = list(pool.map(lambda command: timed(command[0], may_fail=command[1]), commands))
    return Timed(time.perf_counter() - began, sum(one.cpu_seconds for one in each), 0, "")


def show(name: str, figure: object, goal: str = "", met: bool = True) -> None:
    print(
        f"  {name:<36}{figure}" + (f"; goal {goal}: {'met' if met else 'MISSED'}" if goal else ""), flush=True
    )


def show_ratio(name: str, peer: Timed, ours: Timed, goal: float) -> None:
    ratio = peer.seconds / ours.seconds
    figure = f"{peer}: {ratio:.1f}x ({peer.cpu_seconds / ours.cpu_seconds:.1f}x by CPU)"
    show(name, figure, f"{goal:g}x", ratio >= goal)

"""Progress on stderr: a bar on a terminal, plain lines elsewhere."""

import sys
import time
from contextlib import suppress

from stumble.core.printable import printable
from stumble.core.trial import Cell
from stumble.core.verdict import Outcome
from stumble.engine.progress import Progress

_EVERY_LINE_UP_TO = 500
_SECONDS_BETWEEN_LINES = 5


def display(shown: bool) -> Progress:
    if not shown:
        return Progress()
    return Bar() if sys.stderr.isatty() else Lines()


class Lines(Progress):
    """A line for each trial, or in a long run for one every few seconds."""

    def __init__(self) -> None:
        self._total = self._done = 0
        self._last_line = 0.0

    def say(self, line: str) -> None:
        with suppress(OSError):  # a closed pipe or a full log must not cancel paid requests
            print(printable(line), file=sys.stderr, flush=True)

    def start(self, title: str, total: int, done: int) -> None:
        self._total, self._done = total, done
        self.say(f"{title}: {total - done:,} to do" + (f", {done:,} already done" if done else ""))

    def attempt(self, cell: Cell, number: int, outcome: Outcome) -> None:
        self._line(f"{_name(cell)}: attempt {number} {outcome}, trying again")

    def step(self, cell: Cell, result: str) -> None:
        self._done += 1
        self._line(f"{_name(cell)}: {result}")

    def _line(self, text: str) -> None:
        now = time.monotonic()
        if self._total <= _EVERY_LINE_UP_TO or now - self._last_line > _SECONDS_BETWEEN_LINES:
            self._last_line = now
            self.say(f"[{self._done}/{self._total}] {text}")


class Bar(Lines):
    """The same lines, above a bar."""

    def __init__(self) -> None:
        from rich import progress
        from rich.console import Console

        super().__init__()
        self._bar = progress.Progress(
            progress.SpinnerColumn(),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeElapsedColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
        )

    def say(self, line: str) -> None:
        with suppress(OSError):
            self._bar.console.print(
                printable(line), markup=False, highlight=False, emoji=False, soft_wrap=True
            )

    def start(self, title: str, total: int, done: int) -> None:
        super().start(title, total, done)
        self._task = self._bar.add_task("", total=total, completed=done)
        self._bar.start()

    def step(self, cell: Cell, result: str) -> None:
        super().step(cell, result)
        self._bar.advance(self._task)

    def stop(self) -> None:
        self._bar.stop()


def _name(cell: Cell) -> str:
    sample = f" #{cell.sample}" if cell.sample > 1 else ""
    return " ".join(filter(None, (f"{cell.task}{sample}", cell.language, cell.solver)))

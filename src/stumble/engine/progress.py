"""What the engine tells whoever is watching."""

from stumble.core.trial import Cell
from stumble.core.verdict import Outcome


class Progress:
    """Silent. A display overrides what it shows."""

    def say(self, line: str) -> None:
        pass

    def start(self, title: str, total: int, done: int) -> None:
        pass

    def attempt(self, cell: Cell, number: int, outcome: Outcome) -> None:
        """An attempt was graded, and the fix loop goes on."""

    def step(self, cell: Cell, result: str) -> None:
        """One of the things counted by `start` is done."""

    def stop(self) -> None:
        pass

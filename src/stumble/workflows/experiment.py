"""What `ablate` and `improve` have in common: their results, their forecasts and their pauses."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Work:
    """What a phase has yet to do."""

    phase: str
    missing: int
    estimated_cost_usd: float | None


@dataclass(frozen=True)
class Forecast:
    """The most that an experiment has yet to do. Each phase decides how much of the next is needed."""

    run_id: str
    trials: int
    missing: int
    estimated_cost_usd: float | None
    phases: tuple[Work, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Experiment:
    """What every experiment's result holds."""

    run_id: str
    complete: bool
    missing: int
    """What running again would ask for in the phase that stopped."""
    reasons: tuple[str, ...]
    """Why it stopped."""
    cost_usd: float | None
    warnings: tuple[str, ...]


class Paused(Exception):
    """A phase is unfinished, so the next cannot be planned."""

    def __init__(self, work: Work, reasons: Sequence[str] = ()) -> None:
        self.work, self.reasons = work, tuple(reasons)


def total(phase: str, works: Sequence[Work]) -> Work:
    costs = [work.estimated_cost_usd for work in works]
    cost = None if None in costs else sum(filter(None, costs))
    return Work(phase, sum(work.missing for work in works), cost)

"""One metric of two sheets, paired by task."""

from dataclasses import dataclass

import numpy as np

from stumble.analysis.intervals import Values
from stumble.analysis.metrics import Metric
from stumble.analysis.paired import Difference, paired_difference
from stumble.analysis.sheets import Sheet

_TIE = 1e-12


@dataclass(frozen=True)
class Flip:
    """A task whose own figure moved."""

    task: str
    before: float
    after: float
    better: bool


@dataclass(frozen=True)
class Pairing:
    difference: Difference | None
    flips: list[Flip]
    draws: int
    shared: set[str]
    """The tasks that both sides graded."""


def pair(before: Sheet, after: Sheet, metric: Metric) -> Pairing:
    shared = before.scored_tasks() & after.scored_tasks()
    before, after = before.only(shared), after.only(shared)
    (old, old_size), (new, new_size) = _per_trial(before, metric), _per_trial(after, metric)
    both = (old_size > 0) & (new_size > 0)
    if metric.bottom == "trials":  # pass@k leaves out a task with too few samples, so the other side must
        old, new, old_size, new_size = old * both, new * both, old_size * both, new_size * both
    own = [
        (before.tasks[i].name, old[i] / old_size[i], new[i] / new_size[i])
        for i in np.flatnonzero(both).tolist()
    ]
    flips = [
        Flip(task, float(was), float(now), bool(now > was) == metric.higher_is_better)
        for task, was, now in own
        if abs(now - was) > _TIE
    ]
    difference = paired_difference(old, new, (old_size, new_size), is_rate=metric.unit == "rate")
    return Pairing(difference, flips, len(own) - len(flips), shared)


def _per_trial(sheet: Sheet, metric: Metric) -> tuple[Values, Values]:
    """Scaled so that a task weighs the same on both sides, however many samples each took."""
    top, bottom = metric.parts(sheet)
    return (top, bottom) if metric.k else (top / sheet["trials"], bottom / sheet["trials"])

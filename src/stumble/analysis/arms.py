"""What an experiment on docs asks to have measured, and how two of its arms are compared."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from stumble.analysis.intervals import ALPHA, Values
from stumble.analysis.paired import Difference, paired_difference

Docs = TypeVar("Docs")


@dataclass(frozen=True)
class Arm(Generic[Docs]):
    """One context, on some of the tasks."""

    name: str
    """The context's name in the run. An arm that is asked for again is not sampled again."""
    docs: Docs
    tasks: tuple[int, ...]
    samples: int


Measure = Callable[[str, Sequence[Arm[Docs]]], Values]
"""From a phase's name and its arms, each arm's solved rate on each task: NaN where it has none."""


def samples_for(trials: int, tasks: int, most: int) -> int:
    """Enough for this many trials. Past `most`, the few tasks limit what can be shown, not the samples."""
    return min(most, math.ceil(trials / tasks))


def compared(before: Values, after: Values, alpha: float = ALPHA) -> Difference | None:
    both = ~np.isnan(before + after)
    return paired_difference(before[both], after[both], alpha=alpha)

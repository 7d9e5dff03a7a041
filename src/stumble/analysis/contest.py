"""Patches compete on the working tasks, and the winner alone meets the held-out ones."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

import numpy as np

from stumble.analysis.arms import Arm, Docs, Measure, compared, samples_for
from stumble.analysis.intervals import ALPHA
from stumble.analysis.paired import FEWEST_TASKS, Difference, detectable
from stumble.core.hashing import data_hash

ORIGINAL = "original"

_WORKING_TRIALS = 90
_MOST_WORKING_SAMPLES = 3
_HELD_OUT_TRIALS = 240
_MOST_HELD_OUT_SAMPLES = 8


@dataclass(frozen=True)
class Split:
    working: tuple[int, ...]
    held_out: tuple[int, ...]
    working_samples: int
    held_out_samples: int

    @classmethod
    def choose(
        cls, tasks: Sequence[str], seed: int, samples: int | None = None, needs_working: bool = True
    ) -> "Split":
        """Half and half, unless the held-out half would be too small to prove anything and more would not."""
        order = sorted(range(len(tasks)), key=lambda task: data_hash((seed, tasks[task])))
        held = math.ceil(len(tasks) / 2)
        if len(tasks) - needs_working >= FEWEST_TASKS:
            held = max(held, FEWEST_TASKS)
        working, held_out = tuple(sorted(order[held:])), tuple(sorted(order[:held]))
        return cls(
            working,
            held_out,
            samples or samples_for(_WORKING_TRIALS, len(working) or 1, _MOST_WORKING_SAMPLES),
            samples or samples_for(_HELD_OUT_TRIALS, held, _MOST_HELD_OUT_SAMPLES),
        )

    def on_working(self, versions: Mapping[str, Docs]) -> list[Arm[Docs]]:
        return [Arm(name, docs, self.working, self.working_samples) for name, docs in versions.items()]

    def on_held_out(self, versions: Mapping[str, Docs]) -> list[Arm[Docs]]:
        return [Arm(name, docs, self.held_out, self.held_out_samples) for name, docs in versions.items()]


@dataclass(frozen=True)
class Proof:
    difference: Difference | None
    detectable: float | None
    """The gain that this test shows about four times in five. None if there are too few tasks for any."""

    @property
    def proven(self) -> bool:
        return self.difference is not None and self.difference.delta > 0 and self.difference.p_value < ALPHA


@dataclass(frozen=True)
class Contest(Generic[Docs]):
    split: Split
    original: Docs
    measure: Measure[Docs]

    def compete(self, patched: Mapping[str, Docs]) -> dict[str, float]:
        """Each version's gain on the working tasks. It flatters the best, so it proves nothing."""
        before, *others = self.measure("compete", self.split.on_working({ORIGINAL: self.original, **patched}))
        found = (compared(before, after) for after in others)
        return {name: each.delta for name, each in zip(patched, found, strict=True) if each}

    def prove(self, name: str, patched: Docs) -> Proof:
        before, after = self.measure(
            "prove", self.split.on_held_out({ORIGINAL: self.original, name: patched})
        )
        scored, samples = before[~np.isnan(before)], float(self.split.held_out_samples)
        return Proof(compared(before, after), detectable(scored * samples, np.full(len(scored), samples)))


def winner(gains: Mapping[str, float]) -> str | None:
    """The first of the best, if it gained at all."""
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best is not None and gains[best] > 0 else None

"""What each section of the docs is worth: a screen of random subsets, then fresh trials of the top few.

Nothing here runs a trial. `measure` does, so a simulated solver drives the same code as a real one.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from stumble.analysis.arms import Arm, Measure, compared, samples_for
from stumble.analysis.intervals import ALPHA, Interval, Values, critical
from stumble.analysis.paired import Difference, detectable, rate_interval
from stumble.core.hashing import data_hash

Kept = tuple[int, ...]
"""The sections that a context holds."""

NEGLIGIBLE = 0.20
"""The effect that the samples are chosen to find. A section has "no effect" once this is ruled out."""
TOLERATED_LOSS = 0.10

_DROPPED = 0.25
_TRIALS_WITHOUT = 180
_MOST_SAMPLES = 4
_ROUNDS_PER_SAMPLE = 5
_SUBSETS_PER_SECTION = 4
_SHUFFLES = 8
_SHORTLIST = 8
_SUGGESTIVE = 0.05
_POWER = 0.84  # the normal quantile of four in five
_SHARES_OF_TOKENS = (0.0, 0.25, 0.5, 0.75, 1.0)


class Finding(StrEnum):
    HELPS = "helps"
    MISLEADS = "misleads"
    NO_EFFECT = "no effect"
    TOO_LITTLE_DATA = "too little data"


@dataclass(frozen=True)
class Effect:
    effect: float
    ci95: Interval
    """Corrected for the number of sections that were measured in the same phase."""
    significant: bool = False
    retested: bool = False
    """Whether the figures are from fresh trials with and without this section alone."""

    @property
    def finding(self) -> Finding:
        if self.significant:
            return Finding.HELPS if self.effect > 0 else Finding.MISLEADS
        low, high = self.ci95
        return Finding.NO_EFFECT if -NEGLIGIBLE < low <= 0 <= high < NEGLIGIBLE else Finding.TOO_LITTLE_DATA


@dataclass(frozen=True)
class Design:
    sections: int
    tasks: int
    samples: int
    """For each task, in each context that lacks one section. The other counts follow from it."""
    seed: int

    @classmethod
    def choose(cls, sections: int, tasks: int, seed: int, samples: int | None = None) -> "Design":
        return cls(sections, tasks, samples or samples_for(_TRIALS_WITHOUT, tasks, _MOST_SAMPLES), seed)

    @property
    def rounds(self) -> int:
        """How many subsets each task meets. Its first only tells how hard it is."""
        return max(_ROUNDS_PER_SAMPLE * self.samples, 1 + math.ceil(3 * self.sections / self.tasks))

    @property
    def shortlist(self) -> int:
        """No more than leaves each a chance: even if every task flips, p is 2 in 2**tasks."""
        return max(1, min(self.sections, _SHORTLIST, int(ALPHA * 2 ** min(self.tasks - 1, 20))))

    @property
    def whole(self) -> Kept:
        return tuple(range(self.sections))

    def screen(self) -> list[Arm[Kept]]:
        """Tasks share a subset in blocks, so that a provider can cache its prompt."""
        random = np.random.default_rng(abs(self.seed))
        blocks = min(self.tasks, math.ceil(_SUBSETS_PER_SECTION * self.sections / self.rounds))
        groups = [
            tuple(sorted(block.tolist()))
            for _ in range(self.rounds)
            for block in np.array_split(random.permutation(self.tasks), blocks)
        ]
        kept = _balanced(random, len(groups), self.sections)
        return [
            Arm(f"subset-{number}", tuple(np.flatnonzero(row).tolist()), group, 1)
            for number, (row, group) in enumerate(zip(kept, groups, strict=True), 1)
        ]

    def retest(self, sections: Sequence[int]) -> list[Arm[Kept]]:
        """The whole docs come first. Every test shares them, so they get more samples."""
        every = tuple(range(self.tasks))
        return [
            Arm("whole", self.whole, every, 2 * self.samples),
            *(
                Arm(f"without-{s + 1}", tuple(k for k in self.whole if k != s), every, self.samples)
                for s in sections
            ),
        ]

    def trim(self, kept: Kept, name: str) -> list[Arm[Kept]]:
        every = tuple(range(self.tasks))
        return [Arm("whole", self.whole, every, 2 * self.samples), Arm(name, kept, every, 2 * self.samples)]

    def longest_trim(self) -> list[Arm[Kept]]:
        """As many arms as `smallest` can ask for, and as large."""
        parts = (self.whole[: math.ceil(share * self.sections)] for share in _SHARES_OF_TOKENS)
        return [self.trim(kept, f"trimmed-{number}")[1] for number, kept in enumerate(parts)]


def _balanced(random: np.random.Generator, subsets: int, sections: int) -> NDArray[np.bool_]:
    """Each section is out of a quarter of the subsets. Of a few shuffles, the one that confounds least."""
    column = np.arange(subsets) >= max(1, round(_DROPPED * subsets))
    shuffles = (random.permuted(np.tile(column[:, None], sections), axis=0) for _ in range(_SHUFFLES))
    return max(shuffles, key=lambda kept: np.linalg.slogdet(np.atleast_2d(np.cov(kept.T)))[1])


@dataclass(frozen=True)
class Study:
    effects: list[Effect]
    detectable: float | None
    """The effect that a retest shows about four times in five. None if there are too few tasks for any."""


def ablate(design: Design, measure: Measure[Kept]) -> Study:
    """Only the retest makes claims: a section that the screen picked would pass on the screen's own luck."""
    arms = design.screen()
    shares = _regress(design, arms, measure("screen", arms))
    effects = [_screened(column, ALPHA / design.sections) for column in shares.T]
    p_values = [rate_interval(column)[1] for column in shares.T]
    chosen = [s for s in np.argsort(p_values, kind="stable").tolist() if p_values[s] < _SUGGESTIVE]
    chosen = sorted(chosen[: design.shortlist])
    whole, *without = measure("retest", design.retest(chosen))
    for section, rates in zip(chosen, without, strict=True):
        alpha = ALPHA / len(chosen)
        if (found := compared(rates, whole, alpha)) and found.ci95:
            effects[section] = Effect(found.delta, found.ci95, found.p_value < alpha, retested=True)
    scored = whole[~np.isnan(whole)]
    return Study(effects, _detectable(scored, design.samples, len(chosen)))


def _regress(design: Design, arms: Sequence[Arm[Kept]], rates: Values) -> Values:
    """Each task's share in each section's effect, by least squares with a level for every task.

    A column's mean is the effect, and its spread gives the error with the task as the unit.
    """
    holds = np.zeros((len(arms), design.sections))
    for row, arm in zip(holds, arms, strict=True):
        row[list(arm.docs)] = 1
    subset, task = np.nonzero(~np.isnan(rates))
    member = (task[:, None] == np.unique(task)).astype(float)
    both = np.column_stack([holds[subset], rates[subset, task]])
    both -= member @ (member.T @ both / member.sum(axis=0)[:, None])
    x, y, tasks = both[:, :-1], both[:, -1], member.shape[1]
    weights = x @ np.linalg.pinv(x.T @ x, hermitian=True)
    effects = y @ weights
    freedom = len(y) - tasks
    residuals = (y - x @ effects) * math.sqrt(freedom / max(freedom - design.sections, 1))
    return np.asarray(np.round(effects + tasks * member.T @ (weights * residuals[:, None]), 12))


def _screened(shares: Values, alpha: float) -> Effect:
    effect, (low, high) = float(np.clip(shares.mean(), -1, 1)), rate_interval(shares, alpha)[0]
    return Effect(effect, (min(low, effect), max(high, effect)))


def _detectable(whole: Values, samples: int, tests: int) -> float | None:
    """`detectable` is for one test of equal sides. Ours is one of several, and a side is half the size."""
    plain = detectable(whole * 2 * samples, np.full(len(whole), 2.0 * samples))
    if plain is None:
        return None
    widening = (critical(len(whole), ALPHA / max(tests, 1)) + _POWER) / (critical(len(whole)) + _POWER)
    return min(1.0, plain * widening * math.sqrt(1.5))


def smallest(
    design: Design, effects: Sequence[Effect], tokens: Sequence[int], measure: Measure[Kept]
) -> tuple[Kept, Difference | None]:
    """The first of ever larger contexts to score no worse than the whole docs, or else the whole docs."""
    for kept in dict.fromkeys(_candidates(effects, tokens)):
        if kept != design.whole:
            whole, trimmed = measure("trim", design.trim(kept, f"trimmed-{data_hash(kept)[:8]}"))
            found = compared(whole, trimmed)
            if found and found.ci95 and (found.delta >= 0 or found.ci95[0] > -TOLERATED_LOSS):
                return kept, found
    return design.whole, None


def _candidates(effects: Sequence[Effect], tokens: Sequence[int]) -> Iterator[Kept]:
    """The sections that help, then more and more of those that do not mislead, the likeliest first."""
    helping = [s for s, found in enumerate(effects) if found.finding is Finding.HELPS]
    others = sorted(
        (s for s, found in enumerate(effects) if not found.significant), key=lambda s: -effects[s].effect
    )
    sizes = np.cumsum([0, *(tokens[s] for s in others)])
    for share in _SHARES_OF_TOKENS:
        yield tuple(sorted(helping + others[: np.searchsorted(sizes, share * sizes[-1])]))

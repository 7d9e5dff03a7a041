"""The difference between two sides that took the same tasks, and whether chance explains it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtr

from stumble.analysis.intervals import ALPHA, Interval, Values, critical

_TIE = 1e-12
_GRID = 1 << 15
"""The steps into which the sign-flip test divides the sum of all differences."""
_EXACT_UP_TO = 150
FEWEST_TASKS = 6
"""Five tasks that all move one way do so by chance once in sixteen."""
_FLIPS_EXPECTED = 8
"""With this many expected, six or more come four times in five."""


@dataclass(frozen=True, slots=True)
class Difference:
    before: float
    after: float
    delta: float
    ci95: Interval | None
    p_value: float
    """Two-sided and uncorrected. Below 0.05 only if `ci95` leaves out zero."""
    tasks: int


def paired_difference(
    before: ArrayLike,
    after: ArrayLike,
    sizes: tuple[ArrayLike, ArrayLike] | None = None,
    is_rate: bool = True,
    alpha: float = ALPHA,
) -> Difference | None:
    """Compare two sides, given a figure for each task in the same order: its solved rate, say.

    With `sizes`, each side's figure is its sum over the sum of its sizes. None if a side has no data.
    A smaller `alpha` widens the interval, for one of several tests.
    """
    old, new = np.asarray(before, float), np.asarray(after, float)
    old_size, new_size = (np.asarray(size, float) for size in sizes or (np.ones(len(old)),) * 2)
    used = (old + new + old_size + new_size) > 0
    old, new, old_size, new_size = old[used], new[used], old_size[used], new_size[used]
    if not (old_size.sum() and new_size.sum()):
        return None
    was, now = float(old.sum() / old_size.sum()), float(new.sum() / new_size.sum())
    # Each task's share in the difference of two ratios. With equal sizes, it is the task's own difference.
    shares = now - was + (new - now * new_size) / new_size.mean() - (old - was * old_size) / old_size.mean()
    ci95, p_interval = (rate_interval if is_rate else _mean_interval)(shares, alpha)
    pooled = (old.sum() + new.sum()) / (old_size.sum() + new_size.sum())
    p_flips = _sign_flip(new - old - pooled * (new_size - old_size))
    delta = now - was if abs(now - was) > _TIE else 0.0
    if ci95:
        ci95 = min(ci95[0], delta), max(ci95[1], delta)
    return Difference(was, now, delta, ci95, max(p_flips, p_interval), len(old))


def rate_interval(shares: Values, alpha: float = ALPHA) -> tuple[Interval, float]:
    """Bonett and Price's interval: it imagines one more task won and one more lost.

    Where many samples show that no task moves all the way, the imagined ones count for as little as half.
    """
    largest = float(np.abs(shares).max())
    imagined = 2 * (min(max(largest, 0.5), 1.0) if largest > _TIE else 1.0)
    tasks = len(shares) + imagined
    centre = shares.sum() / tasks
    error = math.sqrt(((shares @ shares + imagined) / tasks - centre**2) / tasks)
    (low, high), p_value = _student(centre, error, tasks, alpha)
    return (max(low, -1.0), min(high, 1.0)), p_value


def _mean_interval(shares: Values, alpha: float) -> tuple[Interval | None, float]:
    if len(shares) < 2:
        return None, 1.0
    return _student(shares.mean(), shares.std(ddof=1) / math.sqrt(len(shares)), len(shares) - 1, alpha)


def _student(centre: float, error: float, freedom: float, alpha: float) -> tuple[Interval, float]:
    reach = critical(freedom, alpha) * error
    p_value = 2 * stdtr(freedom, -abs(centre) / error) if error else 0.0
    return (float(centre - reach), float(centre + reach)), float(p_value)


def _sign_flip(differences: Values) -> float:
    """How often swapping the sides of tasks at random gives a sum this far from zero.

    With one sample for each task, this is McNemar's exact test.
    """
    moved = differences[np.abs(differences) > _TIE]
    if not len(moved):
        return 1.0
    if len(moved) > _EXACT_UP_TO:
        return 2 * NormalDist().cdf(-abs(moved.sum()) / math.sqrt(moved @ moved))
    steps = np.rint(np.round(moved / np.abs(moved).sum() * _GRID, 6)).astype(int)
    # Rounding moves each step by up to a half, so sums that close to the one seen count as ties.
    reach = min(steps[steps > 0].sum(), -steps[steps < 0].sum()) + len(steps) // 2
    chances = np.zeros(reach + 1)  # of each sum that the steps on one side may have
    chances[0] = 1.0
    for step in np.abs(steps[steps != 0]):
        chances[step:] += chances[:-step].copy()
        chances /= 2
    return min(1.0, 2 * float(chances.sum()))


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values corrected for their number, so that all their claims together err 5% of the time."""
    corrected, floor = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = corrected[index] = min(1.0, max(floor, p_values[index] * (len(p_values) - rank)))
    return corrected


def significant(p_values: Sequence[float]) -> list[bool]:
    return [p_value < ALPHA for p_value in holm(p_values)]


def detectable(solved: Values, trials: Values) -> float | None:
    """The smallest change in the solved rate that a second run like this shows four times in five.

    None if there are too few tasks to show any.
    """
    solved, trials = solved[trials > 0], trials[trials > 0]
    tasks, rates = len(trials), solved / trials
    if tasks < FEWEST_TASKS:
        return None
    # One sample says nothing of a task's noise, so take the most that the overall rate allows.
    overall = rates.mean()
    noise = np.where(trials > 1, rates * (1 - rates) / np.maximum(trials - 1, 1), overall * (1 - overall))
    spread = (critical(tasks) + NormalDist().inv_cdf(0.8)) ** 2 / tasks
    own = (1 / trials).mean()
    # Solves change**2 = spread * variance, where tasks that flip whole take change**2 off the variance.
    change = math.sqrt(spread * (2 * noise.mean() + 2 / tasks) / (1 + spread * own))
    return min(1.0, max(change, _FLIPS_EXPECTED * own / tasks))

"""95% intervals with the task as the unit. Each function takes a total and a size for every task."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv, stdtrit

Values = NDArray[np.float64]
Interval = tuple[float, float]

ALPHA = 0.05


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    ci95: Interval | None
    """None for a mean over tasks that show no spread, as a single task does."""
    n: int
    """The denominator."""


def rate(passes: Values, trials: Values, most: float | None = None) -> Estimate | None:
    """Clopper and Pearson's interval, for as many independent trials as these are worth.

    Samples of a task that agree are worth one trial between them. The more that they differ within tasks,
    the more they are worth, up to `most`, which is their number by default.
    """
    passes, trials = passes[trials > 0], trials[trials > 0]
    if not len(trials):
        return None
    value = float(passes.sum() / trials.sum())
    worth = min(_effective_size(passes / trials, trials), float(most or trials.sum()))
    good, bad = value * worth, (1 - value) * worth
    low = betaincinv(good, bad + 1, ALPHA / 2) if good > 0 else 0.0
    high = betaincinv(good + 1, bad, 1 - ALPHA / 2) if bad > 0 else 1.0
    return Estimate(value, (float(low), float(high)), round(trials.sum()))


def _effective_size(rates: Values, trials: Values) -> float:
    tasks = trials.sum() ** 2 / (trials**2).sum()
    weights = trials * tasks / trials.sum()
    # One imagined task that always passes and one that always fails: a small suite may have drawn neither.
    mean = (weights @ rates + 1) / (tasks + 2)
    within = weights @ (rates * (1 - rates)) / (tasks + 2)
    return float(tasks / (1 - within / (mean * (1 - mean))))


def mean(totals: Values, sizes: Values, least: float = 0.0) -> Estimate | None:
    """A ratio of sums of amounts that cannot be negative, with Student's interval on its logarithm."""
    used = (sizes > 0) | (totals > 0)
    totals, sizes = totals[used], sizes[used]
    if not sizes.sum():
        return None
    value, tasks = float(totals.sum() / sizes.sum()), len(sizes)
    squares = ((totals - value * sizes) ** 2).sum()
    if tasks < 2 or math.sqrt(squares) <= 1e-9 * totals.sum():
        return Estimate(value, None, round(sizes.sum()))
    error = math.sqrt(squares * tasks / (tasks - 1)) / sizes.sum()
    factor = math.exp(critical(tasks - 1) * error / value)
    return Estimate(value, (max(value / factor, least), value * factor), round(sizes.sum()))


def critical(freedom: float, alpha: float = ALPHA) -> float:
    return float(stdtrit(freedom, 1 - alpha / 2))

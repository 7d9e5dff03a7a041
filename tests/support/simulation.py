"""Seeded worlds whose true rates are known, to test intervals and tests against.

`python tests/support/simulation.py` prints the figures in docs/metrics.md.
"""

import numpy as np

from stumble.analysis.intervals import mean, rate
from stumble.analysis.paired import detectable, paired_difference

SIZES = [(5, 1), (15, 1), (60, 1), (5, 20), (15, 5), (15, 50), (60, 10)]
"""Tasks, and samples of each."""


def beta(a, b):
    return a / (a + b), lambda rng, tasks: rng.beta(a, b, tasks)


def kinds(chances, shares):
    return float(np.dot(chances, shares)), lambda rng, tasks: rng.choice(chances, tasks, p=shares)


WORLDS = {
    "tasks alike": kinds([0.5], [1]),
    "tasks varied": beta(1, 1.5),
    "all or nothing": kinds([0, 1], [0.3, 0.7]),
    "nearly saturated": beta(4.9, 0.1),
    "nearly hopeless": beta(0.1, 4.9),
    "a rare impossible task": kinds([0, 0.95], [0.1, 0.9]),
    "always solved": kinds([1], [1]),
    "never solved": kinds([0], [1]),
}
"""The true rate, and a way to draw each task's chance."""


def rate_coverage(world, tasks, samples, repeats):
    (truth, draw), rng = WORLDS[world], np.random.default_rng(1)
    sizes = np.full(tasks, float(samples))
    found = [rate(rng.binomial(samples, draw(rng, tasks)).astype(float), sizes).ci95 for _ in range(repeats)]
    return np.mean([low <= truth <= high for low, high in found])


def mean_coverage(tasks, samples, repeats):
    """Of token counts: log-normal between tasks, and again within them."""
    rng, sizes, truth = np.random.default_rng(2), np.full(tasks, float(samples)), np.exp(5 + 0.25)
    totals = (rng.lognormal(rng.normal(5, 0.5, tasks), 0.5, (samples, tasks)).sum(0) for _ in range(repeats))
    return np.mean([low <= truth <= high for low, high in (mean(each, sizes).ci95 for each in totals)])


def differences(world, tasks, samples, repeats, broken=0.0, after_samples=None):
    """The true difference and those found, when a share of the tasks can no longer be solved."""
    (truth, draw), rng = WORLDS[world], np.random.default_rng(3)
    later, found = after_samples or samples, []
    for _ in range(repeats):
        chances = draw(rng, tasks)
        after = rng.binomial(later, chances * (rng.random(tasks) >= broken)) / later
        found.append(paired_difference(rng.binomial(samples, chances) / samples, after))
    return -truth * broken, found


def claims(found):
    return np.mean([each.p_value < 0.05 for each in found])


def covered(truth, found):
    return np.mean([each.ci95[0] <= truth <= each.ci95[1] for each in found])


def power_at_the_stated_difference(tasks, samples, repeats):
    """Tasks are varied, and each closes the same share of its gap to always being solved."""
    (truth, draw), rng, found = WORLDS["tasks varied"], np.random.default_rng(4), []
    for _ in range(repeats):
        chances = draw(rng, tasks)
        before = rng.binomial(samples, chances).astype(float)
        share = min(1, detectable(before, np.full(tasks, float(samples))) / (1 - truth))
        after = rng.binomial(samples, chances + (1 - chances) * share)
        found.append(paired_difference(before / samples, after / samples))
    return claims(found)


def main(repeats=1000):
    print("tasks samples  rate  difference  false claims  mean  power")
    for size in SIZES:
        rates = min(rate_coverage(world, *size, repeats) for world in WORLDS)
        nulls = [differences(world, *size, repeats) for world in WORLDS]
        drops = [differences(world, *size, repeats, broken) for world in WORLDS for broken in (0.1, 0.3)]
        cover, false = min(covered(*each) for each in nulls + drops), max(claims(each) for _, each in nulls)
        power = f"{power_at_the_stated_difference(*size, repeats):.1%}" if size[0] > 5 else "-"
        print(*size, f"{rates:.1%} {cover:.1%} {false:.1%} {mean_coverage(*size, repeats):.1%}", power)


if __name__ == "__main__":
    main()

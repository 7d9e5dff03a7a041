"""Drives the statistics of `ablate` and `improve` with noisy simulated solvers whose true effects are known.

    python benchmarks/simulate_docs.py [SEEDS]

It prints the figures in docs/closing-the-loop.md. No model is asked.
"""

import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

if __name__ == "__main__":  # the matrices are small, so more threads only spin
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit

from stumble.analysis.ablation import Design, Finding, Kept, ablate
from stumble.analysis.arms import Arm, compared
from stumble.analysis.contest import Contest, Split, winner
from stumble.analysis.intervals import ALPHA, Values
from stumble.analysis.paired import holm

TASKS, SECTIONS, SOLVED, EFFECT = 60, 40, 0.4, 0.2
REAL = (EFFECT,) * 4 + (-EFFECT,)
PATCHES = 4
SPREAD = 1.5
"""Of the tasks' log-odds: nine tasks in ten are solved between 5% and 85% of the time."""


@dataclass
class Solver:
    """Each piece of the docs moves each task's log-odds, some tasks far more than others."""

    random: np.random.Generator
    ease: Values
    shifts: Values
    """For each piece and task, what having the piece adds."""
    usual: Kept
    """The pieces with which it solves 40%."""
    requests: int = 0
    measured: dict[tuple[str, Kept], Values] = field(default_factory=dict)

    @classmethod
    def draw(cls, seed: int, effects: Sequence[float], present: bool, share: float) -> "Solver":
        """A piece matters to about `share` of the tasks, and has exactly its effect over them all."""
        random = np.random.default_rng([seed, 1])
        ease = random.normal(0, SPREAD, TASKS)
        ease += brentq(lambda level: expit(ease + level).mean() - SOLVED, -20, 20)
        sign = -1 if present else 1
        shifts = np.zeros((len(effects), TASKS))
        for row, effect in zip(shifts, effects, strict=True):
            row += sign * _shift(random, ease, sign * effect, share) if effect else 0
        return cls(random, ease, shifts, tuple(range(len(effects))) if present else ())

    def measure(self, phase: str, arms: Sequence[Arm[Kept]]) -> Values:
        base = self.ease - self.shifts[list(self.usual)].sum(axis=0)
        for arm in arms:
            if (key := (arm.name, arm.tasks)) not in self.measured:  # as a stored run asks nothing twice
                tasks = list(arm.tasks)
                chances = expit(base + self.shifts[list(arm.docs)].sum(axis=0))[tasks]
                self.measured[key] = np.full(TASKS, np.nan)
                self.measured[key][tasks] = self.random.binomial(arm.samples, chances) / arm.samples
                self.requests += arm.samples * len(tasks)
        return np.array([self.measured[arm.name, arm.tasks] for arm in arms])


def _shift(random: np.random.Generator, ease: Values, change: float, share: float) -> Values:
    """Log-odds to add, which change the solved rate by exactly `change`."""
    while True:
        weights = random.uniform(0.5, 1.5, TASKS) * (random.random(TASKS) < share) * np.sign(change)
        if abs(expit(ease + 20 * weights).mean() - SOLVED) > abs(change):
            break
    size = brentq(lambda size: expit(ease + size * weights).mean() - SOLVED - change, 0, 20)
    return np.asarray(size * weights)


def _docs(seed: int, real: Sequence[float], share: float) -> tuple[Values, Solver]:
    truth = np.random.default_rng([seed, 2]).permutation([*real, *[0.0] * (SECTIONS - len(real))])
    return truth, Solver.draw(seed, truth.tolist(), present=True, share=share)


def _score(truth: Values, claims: Values, solver: Solver) -> dict[str, float]:
    """`claims` holds the sign of each effect that was called significant, and 0 for the others."""
    right, real = claims == np.sign(truth), truth != 0
    found = {"finds a real section": right[real].mean(), "finds all": right[real].all()} if real.any() else {}
    return {
        **found,
        "any false claim": (~right & (claims != 0)).any(),
        "requests per task": solver.requests / TASKS,
    }


def ablation(seed: int, real: Sequence[float] = REAL, share: float = 1.0) -> dict[str, float]:
    truth, solver = _docs(seed, real, share)
    study = ablate(Design.choose(SECTIONS, TASKS, seed), solver.measure)
    claims = np.array([np.sign(found.effect) * found.significant for found in study.effects])
    cleared = np.array([found.finding is Finding.NO_EFFECT for found in study.effects])
    low, high = np.array([found.ci95 for found in study.effects]).T
    return {
        **_score(truth, claims, solver),
        "idle sections called no effect": cleared[truth == 0].mean(),
        **({"real sections called no effect": cleared[truth != 0].mean()} if real else {}),
        "all intervals hold the truth": ((low <= truth) & (truth <= high)).all(),
        "says it can detect": study.detectable or np.nan,
    }


def one_at_a_time(seed: int, samples: int, whole_samples: int, share: float = 1.0) -> dict[str, float]:
    """The rival: drop each section in turn, with the same paired test and Holm's correction."""
    truth, solver = _docs(seed, REAL, share)
    whole, *arms = Design(SECTIONS, TASKS, samples, seed).retest(range(SECTIONS))
    baseline, *without = solver.measure("", [Arm("whole", whole.docs, whole.tasks, whole_samples), *arms])
    found = [difference for rates in without if (difference := compared(rates, baseline))]
    significant = np.array(holm([each.p_value for each in found])) < ALPHA
    return _score(truth, np.sign([each.delta for each in found]) * significant, solver)


def improvement(
    seed: int, gain: float = EFFECT, share: float = 1.0, samples: int | None = None
) -> dict[str, float]:
    """One of the editor's patches has this gain, and the others none."""
    truth = np.roll([gain, *[0.0] * (PATCHES - 1)], seed)
    solver = Solver.draw(seed, truth.tolist(), present=False, share=share)
    contest = Contest[Kept](
        Split.choose([f"t{task}" for task in range(TASKS)], seed, samples), (), solver.measure
    )
    best = winner(contest.compete({str(patch): (patch,) for patch in range(PATCHES)}))
    proven = best is not None and contest.prove(best, (int(best),)).proven
    real = best is not None and truth[int(best)] > 0
    return {
        **({"proves the real patch": proven and real} if gain else {}),
        "any false claim": proven and not real,
        "requests per task": solver.requests / TASKS,
    }


def averaged(results: Iterable[dict[str, float]]) -> dict[str, float]:
    rows = list(results)
    return {name: float(np.mean([row[name] for row in rows])) for name in rows[0]}


def main(seeds: int) -> None:
    studies = {
        "ablate": ablation,
        "ablate, no section matters": lambda seed: ablation(seed, ()),
        "ablate, each section matters to 60% of the tasks": lambda seed: ablation(seed, share=0.6),
        "one at a time, 2 samples and 12 of the whole docs": lambda seed: one_at_a_time(seed, 2, 12),
        "one at a time, 3 samples and 3 of the whole docs": lambda seed: one_at_a_time(seed, 3, 3),
        "one at a time, 3 samples and 18 of the whole docs": lambda seed: one_at_a_time(seed, 3, 18),
        "improve": improvement,
        "improve, no patch helps": lambda seed: improvement(seed, 0.0),
        "improve, the patch matters to 60% of the tasks": lambda seed: improvement(seed, share=0.6),
        "improve --samples 1": lambda seed: improvement(seed, samples=1),
    }
    for title, study in studies.items():
        print(f"{title} ({seeds} seeds)", flush=True)
        for name, value in averaged(map(study, range(seeds))).items():
            print(f"  {name}: {value:.3f}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)

"""The figures of a group, and of its parts. Their fields are the report's JSON."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from stumble.analysis.counts import known_sum
from stumble.analysis.intervals import Estimate, Interval, rate
from stumble.analysis.metrics import METRICS, SOLVED, pass_metrics
from stumble.analysis.paired import detectable
from stumble.analysis.results import Results
from stumble.analysis.sheets import Group, Sheet


@dataclass(frozen=True)
class Place:
    """Whose figures these are."""

    solver: str
    name: str
    """The solver's display name."""
    language: str
    mode: str
    context: str
    variant: str

    @property
    def group(self) -> Group:
        return Group(self.solver, self.language, self.mode, self.context, self.variant)


@dataclass(frozen=True)
class Figures(Place):
    tasks: int
    trials: int
    """The graded ones: the denominator of `solved_rate`."""
    solved: int
    ungraded: int
    """Not ended, or ended in `infra_error`."""
    not_applicable: int
    solved_rate: float | None
    ci95: Interval | None
    pass_at_k: dict[str, float | None]
    check_at_1: float | None
    verify_at_1: float | None
    fix_at_1: float | None
    run_correct: float | None
    mean_attempts_to_green: float | None
    output_tokens_per_success: float | None
    cost_per_success: float | None
    refusal_rate: float | None
    estimates: dict[str, Estimate]
    """Every metric that is known, with its interval and denominator."""


@dataclass(frozen=True)
class GroupFigures(Figures):
    runs: tuple[str, ...]
    cost_usd: float | None
    outcomes: dict[str, int]
    diagnostics: dict[str, int]
    detectable_difference: float | None


@dataclass(frozen=True)
class TierFigures(Figures):
    suite: str
    tier: int | None


@dataclass(frozen=True)
class RunFigures(Figures):
    run_id: str
    created: str
    toolchain: str | None


@dataclass(frozen=True)
class TaskFigures(Place):
    suite: str
    task: str
    tier: int | None
    trials: int
    solved: int
    solved_at_1: int
    ungraded: int
    not_applicable: int
    solved_rate: float | None
    ci95: Interval | None
    """For this task alone, so its samples are the unit."""


_FLAT = [name for name in Figures.__dataclass_fields__ if name in METRICS]


def place(results: Results, group: Group) -> dict[str, Any]:
    return {**group._asdict(), "name": results.name(group.solver)}


def measure(results: Results, group: Group, sheet: Sheet) -> dict[str, Any]:
    """The fields of `Figures`."""
    passes = pass_metrics(sheet)
    found = ((metric.name, metric.estimate(sheet)) for metric in (*METRICS.values(), *passes))
    estimates = {name: estimate for name, estimate in found if estimate}
    values = {name: estimate.value for name, estimate in estimates.items()}
    return {
        **place(results, group),
        **{name: sheet.total(name) for name in ("trials", "solved", "ungraded", "not_applicable")},
        **{name: values.get(name) for name in _FLAT},
        "tasks": int(np.count_nonzero(sheet["trials"])),
        "ci95": estimates[SOLVED.name].ci95 if SOLVED.name in estimates else None,
        "pass_at_k": {str(metric.k): values.get(metric.name) for metric in passes},
        "estimates": estimates,
    }


def by_group(results: Results) -> list[GroupFigures]:
    return [
        GroupFigures(
            **measure(results, group, sheet),
            runs=sheet.runs,
            cost_usd=known_sum(sheet.costs),
            outcomes={str(outcome): trials for outcome, trials in sheet.outcomes.most_common()},
            diagnostics=dict(sheet.diagnostics.most_common()),
            detectable_difference=detectable(sheet["solved"], sheet["trials"]),
        )
        for group, sheet in results.sheets.items()
    ]


def by_tier(results: Results) -> Iterator[TierFigures]:
    for group, sheet in results.sheets.items():
        rows: defaultdict[tuple[str, int | None], list[int]] = defaultdict(list)
        for index, task in enumerate(sheet.tasks):
            rows[task.suite, task.tier].append(index)
        for suite, tier in sorted(rows, key=lambda key: (key[0], key[1] is None, key[1] or 0)):
            yield TierFigures(
                **measure(results, group, sheet.rows(rows[suite, tier])), suite=suite, tier=tier
            )


def by_run(results: Results) -> Iterator[RunFigures]:
    """Each group's figures in each run, on the tasks that all its runs graded."""
    for group in dict.fromkeys(group._replace(variant="") for group in results.sheets):
        held = [(run, sheet) for run in results.runs if (sheet := results.by_run[run.id].get(group))]
        graded = [(run, sheet) for run, sheet in held if sheet.total("trials")]
        if len(graded) < 2 or not (shared := set.intersection(*(s.scored_tasks() for _, s in graded))):
            continue
        for run, sheet in graded:
            toolchain = run.pins.get(f"toolchain:{group.language}")
            yield RunFigures(
                **measure(results, group, sheet.only(shared)),
                run_id=run.id,
                created=run.created,
                toolchain=toolchain.label if toolchain else None,
            )


def by_task(results: Results) -> Iterator[TaskFigures]:
    names = ("trials", "solved", "first_solved", "ungraded", "not_applicable")
    for group, sheet in results.sheets.items():
        whose = place(results, group)
        columns = [sheet[name].astype(int).tolist() for name in names]
        for task, trials, solved, first, ungraded, skipped in zip(sheet.tasks, *columns, strict=True):
            solved_rate, ci95 = _own_rate(solved, trials)
            yield TaskFigures(
                **whose,
                suite=task.suite,
                task=task.id,
                tier=task.tier,
                trials=trials,
                solved=solved,
                solved_at_1=first,
                ungraded=ungraded,
                not_applicable=skipped,
                solved_rate=solved_rate,
                ci95=ci95,
            )


@lru_cache(maxsize=4096)
def _own_rate(solved: int, trials: int) -> tuple[float | None, Interval | None]:
    estimate = rate((np.arange(trials) < solved).astype(float), np.ones(trials))
    return (estimate.value, estimate.ci95) if estimate else (None, None)

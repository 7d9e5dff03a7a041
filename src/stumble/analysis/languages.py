"""Languages side by side, on only the tasks and solvers that all of them share."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from stumble.analysis.figures import Figures, measure
from stumble.analysis.intervals import Estimate, Interval, rate
from stumble.analysis.metrics import SOLVED
from stumble.analysis.paired import significant
from stumble.analysis.pairing import pair
from stumble.analysis.results import Results
from stumble.analysis.sheets import Group, Sheet
from stumble.core.trial import REFERENCE

_UNCOMPARED = {("functions", 5)}
"""Suites' tiers that test effects, which differ too much between languages to be the same task."""

Setting = tuple[str, tuple[tuple[str, str], ...]]
"""A mode, and each language with its context."""


@dataclass(frozen=True)
class Gap:
    """One solver's solved rate in a language, less that in the first language."""

    solver: str
    name: str
    language: str
    baseline: str
    delta: float
    ci95: Interval | None
    significant: bool


@dataclass(frozen=True)
class Shared:
    """Groups on the tasks that all of them graded."""

    tasks: int
    tasks_left_out: int
    solvers_left_out: list[str]
    groups: list[Figures]


@dataclass(frozen=True)
class LanguageComparison(Shared):
    mode: str
    contexts: dict[str, str]
    """By language."""
    solved_rates: dict[str, Estimate]
    """By language, with every solver weighing the same."""
    gaps: list[Gap]


def comparable_tasks(sheet: Sheet) -> set[str]:
    return sheet.scored_tasks() - {
        task.name for task in sheet.tasks if (task.suite, task.tier) in _UNCOMPARED
    }


def compare_languages(results: Results) -> list[LanguageComparison]:
    # Of a group's variants, the latest comes last and so stands for it.
    latest = {group[:4]: group for group, sheet in results.sheets.items() if sheet.total("trials")}
    settings = dict.fromkeys(_settings(list(latest.values())))
    return [found for setting in settings if (found := _compare(results, latest, setting))]


def _settings(groups: list[Group]) -> Iterator[Setting]:
    """A language that was run under one context alone meets every context of the others."""
    for mode in dict.fromkeys(group.mode for group in groups):
        contexts: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for group in groups:
            if group.mode == mode:
                contexts[group.language][group.context] = None
        varied = [name for names in contexts.values() if len(names) > 1 for name in names]
        for wanted in varied or [""]:
            chosen = {
                language: wanted if wanted in names else next(iter(names))
                for language, names in contexts.items()
                if wanted in names or len(names) == 1
            }
            if len(chosen) > 1:
                yield mode, tuple(chosen.items())


def _compare(
    results: Results, latest: Mapping[tuple[str, str, str, str], Group], setting: Setting
) -> LanguageComparison | None:
    mode, contexts = setting
    grid = {
        solver: [
            latest[key] for lang, context in contexts if (key := (solver, lang, mode, context)) in latest
        ]
        for solver in dict.fromkeys(group.solver for group in results.sheets)
    }
    rows = _without_references([groups for groups in grid.values() if len(groups) == len(contexts)])
    if not (sheets := _on_shared_tasks(results, rows)):
        return None
    columns = zip(*rows, strict=True)
    return LanguageComparison(
        **vars(_shared(results, sheets, [solver for solver, groups in grid.items() if groups])),
        mode=mode,
        contexts=dict(contexts),
        solved_rates={groups[0].language: _pooled([sheets[g] for g in groups]) for groups in columns},
        gaps=_gaps(results, rows, sheets),
    )


def headline(results: Results) -> Shared | None:
    """Every group of the solvers that wrote every language. None if there is nothing to set side by side."""
    by_solver: defaultdict[str, list[Group]] = defaultdict(list)
    for group, sheet in results.sheets.items():
        if sheet.total("trials"):
            by_solver[group.solver].append(group)
    spoken = {solver: {group.language for group in groups} for solver, groups in by_solver.items()}
    every = set().union(*spoken.values())
    rows = _without_references([groups for solver, groups in by_solver.items() if spoken[solver] == every])
    sheets = _on_shared_tasks(results, rows) if len(every) > 1 else {}
    return _shared(results, sheets, list(by_solver)) if sheets else None


def _without_references(rows: list[list[Group]]) -> list[list[Group]]:
    """References exist for fewer tasks than models answer, and would lift every language's rate."""
    return [groups for groups in rows if groups[0].solver != REFERENCE] or rows


def _on_shared_tasks(results: Results, rows: list[list[Group]]) -> dict[Group, Sheet]:
    every = {group: results.sheets[group] for groups in rows for group in groups}
    shared = set.intersection(*map(comparable_tasks, every.values())) if every else set()
    return {group: sheet.only(shared) for group, sheet in every.items()} if shared else {}


def _shared(results: Results, sheets: Mapping[Group, Sheet], solvers: list[str]) -> Shared:
    tasks = len(next(iter(sheets.values())).tasks)
    return Shared(
        tasks,
        len({task.name for group in sheets for task in results.sheets[group].tasks}) - tasks,
        [results.name(solver) for solver in solvers if all(group.solver != solver for group in sheets)],
        [Figures(**measure(results, group, sheet)) for group, sheet in sheets.items()],
    )


def _pooled(sheets: list[Sheet]) -> Estimate:
    solved = np.sum([sheet["solved"] / sheet["trials"] for sheet in sheets], axis=0)
    estimate = rate(solved, np.full(len(solved), float(len(sheets))))
    assert estimate
    return Estimate(estimate.value, estimate.ci95, sum(sheet.total("trials") for sheet in sheets))


def _gaps(results: Results, rows: list[list[Group]], sheets: Mapping[Group, Sheet]) -> list[Gap]:
    found = [
        (first, other, difference)
        for first, *others in rows
        for other in others
        if (difference := pair(sheets[first], sheets[other], SOLVED).difference)
    ]
    claims = significant([difference.p_value for _, _, difference in found])
    return [
        Gap(
            first.solver,
            results.name(first.solver),
            other.language,
            first.language,
            gap.delta,
            gap.ci95,
            claim,
        )
        for (first, other, gap), claim in zip(found, claims, strict=True)
    ]

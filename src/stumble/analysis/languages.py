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
from stumble.analysis.results import REFERENCE, Results
from stumble.analysis.sheets import Group, Sheet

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
class LanguageComparison:
    mode: str
    contexts: dict[str, str]
    """By language."""
    tasks: int
    tasks_left_out: int
    solvers_left_out: list[str]
    solved_rates: dict[str, Estimate]
    """By language, with every solver weighing the same."""
    groups: list[Figures]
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
    results: Results, latest: Mapping[tuple[str, ...], Group], setting: Setting
) -> LanguageComparison | None:
    mode, contexts = setting
    grid = {
        solver: [
            latest[key] for lang, context in contexts if (key := (solver, lang, mode, context)) in latest
        ]
        for solver in dict.fromkeys(group.solver for group in results.sheets)
    }
    whole = {solver: groups for solver, groups in grid.items() if len(groups) == len(contexts)}
    # References exist for fewer tasks than models answer, and would lift every language's rate.
    rows = [groups for solver, groups in whole.items() if solver != REFERENCE] or list(whole.values())
    every = {group: results.sheets[group] for groups in rows for group in groups}
    if not every or not (shared := set.intersection(*map(comparable_tasks, every.values()))):
        return None
    sheets = {group: sheet.only(shared) for group, sheet in every.items()}
    return LanguageComparison(
        mode=mode,
        contexts=dict(contexts),
        tasks=len(shared),
        tasks_left_out=len({task.name for sheet in every.values() for task in sheet.tasks} - shared),
        solvers_left_out=[results.name(key) for key, groups in grid.items() if groups and groups not in rows],
        solved_rates={
            groups[0].language: _pooled([sheets[g] for g in groups]) for groups in zip(*rows, strict=True)
        },
        groups=[Figures(**measure(results, group, sheet)) for group, sheet in sheets.items()],
        gaps=_gaps(results, rows, sheets),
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

"""Tasks that nearly every solver fails in every language, which points at the task."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from stumble.analysis.faults import FaultLog, Losses
from stumble.analysis.results import Results
from stumble.core.trial import REFERENCE

_NEARLY_NONE = 0.2
_ABLE = 1 / 3
"""Solvers that solve less than this of the other tasks say nothing about a task by failing it."""


@dataclass(frozen=True)
class Suspect:
    task: str
    trials: int
    losses: Losses


def suspects(results: Results, log: FaultLog) -> Iterator[Suspect]:
    sheets = {group: sheet for group, sheet in results.sheets.items() if group.solver != REFERENCE}
    if len({group[:2] for group in sheets}) < 2:
        return
    solved: defaultdict[str, Counter[str]] = defaultdict(Counter)
    tried: defaultdict[str, Counter[str]] = defaultdict(Counter)
    takers: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)
    for group, sheet in sheets.items():
        taker = group[:2]
        for task, passes, trials in zip(sheet.tasks, sheet["solved"], sheet["trials"], strict=True):
            if trials and (name := task.name) in log.losses:
                solved[name][group.language] += int(passes)
                tried[name][group.language] += int(trials)
                takers[name].add(taker)
    all_solved, all_tried = (
        sum(each.total(name) for each in sheets.values()) for name in ("solved", "trials")
    )
    for name, by_language in tried.items():
        losses = log.losses[name]
        failed = all(solved[name][language] <= _NEARLY_NONE * n for language, n in by_language.items())
        able = all_solved - solved[name].total() >= _ABLE * (all_tried - by_language.total())
        # In a single language, code that never passes the check points at the language.
        ran = len(by_language) > 1 or 2 * losses.past_the_check >= losses.trials
        if len(takers[name]) > 1 and failed and able and ran:
            yield Suspect(name, by_language.total(), losses)

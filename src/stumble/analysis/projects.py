"""Figures of project tasks: the capability matrix and the slices."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from stumble.analysis.figures import Figures, Place, measure, place
from stumble.analysis.results import Results
from stumble.analysis.sheets import Group
from stumble.core.trial import Trial
from stumble.core.verdict import StageResult, Verdict

STAGES = ("compile", "functional", "invariants", "quality")


@dataclass(frozen=True)
class Capability(Place):
    """How one group did on one project task, by the last attempt of each trial."""

    suite: str
    task: str
    category: str | None
    slice: str | None
    trials: int
    solved: int
    passed: dict[str, int]
    graded: dict[str, int]
    """By stage: the trials in which it ran. A stage that the task lacks is in neither."""
    quality: float | None
    """The mean score, from 0 to 1, of the trials that have one."""


@dataclass(frozen=True)
class SliceFigures(Figures):
    slice: str


@dataclass
class _Tally:
    about: dict[str, Any] = field(default_factory=dict)
    trials: int = 0
    solved: int = 0
    passed: Counter[str] = field(default_factory=Counter)
    graded: Counter[str] = field(default_factory=Counter)
    scores: list[float] = field(default_factory=list)

    def add(self, trial: Trial) -> None:
        self.trials += 1
        self.solved += trial.solved
        if verdict := trial.attempts[-1].verdict:
            self.about |= {
                key: verdict.details[key] for key in verdict.details.keys() & {"category", "slice"}
            }
            for stage, result in verdict.stages.items():
                self.passed[stage] += result is StageResult.PASS
                self.graded[stage] += result is not StageResult.NOT_RUN
            if isinstance(score := verdict.details.get("quality"), int | float):
                self.scores.append(score)


def is_project(verdict: Verdict | None) -> bool:
    return verdict is not None and not verdict.stages.keys().isdisjoint(STAGES)


class ProjectLog:
    def __init__(self) -> None:
        self._tallies: defaultdict[tuple[str, Group, str, str], _Tally] = defaultdict(_Tally)

    def watch(self, trial: Trial) -> None:
        if trial.attempts and is_project(trial.attempts[-1].verdict) and trial.scored:
            self._tallies[trial.run_id, Group.of(trial.cell), trial.cell.suite, trial.cell.task].add(trial)

    def capabilities(self, results: Results) -> Iterator[Capability]:
        merged: defaultdict[tuple[str, str, Group], list[_Tally]] = defaultdict(list)
        for (run_id, group, suite, task), tally in self._tallies.items():
            merged[suite, task, results.group(run_id, group)].append(tally)
        order = list(results.sheets)
        for suite, task, group in sorted(merged, key=lambda key: (key[:2], order.index(key[2]))):
            tallies = merged[suite, task, group]
            about = tallies[-1].about
            stages = [stage for stage in STAGES if any(stage in tally.graded for tally in tallies)]
            scores = [score for tally in tallies for score in tally.scores]
            yield Capability(
                **place(results, group),
                suite=suite,
                task=task,
                category=about.get("category"),
                slice=about.get("slice"),
                trials=sum(tally.trials for tally in tallies),
                solved=sum(tally.solved for tally in tallies),
                passed={stage: sum(tally.passed[stage] for tally in tallies) for stage in stages},
                graded={stage: sum(tally.graded[stage] for tally in tallies) for stage in stages},
                quality=sum(scores) / len(scores) if scores else None,
            )


def by_slice(results: Results, capabilities: list[Capability]) -> Iterator[SliceFigures]:
    slices: defaultdict[str, set[str]] = defaultdict(set)
    for row in capabilities:
        if row.slice:
            slices[row.slice].add(f"{row.suite}/{row.task}")
    for group, sheet in results.sheets.items():
        for name, tasks in sorted(slices.items()):
            if (part := sheet.only(tasks)).tasks:
                yield SliceFigures(**measure(results, group, part), slice=name)

"""A stream of trials, added up into one sheet for each group, with a row for each task."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, groupby
from typing import NamedTuple

import numpy as np

from stumble.analysis.counts import Counts, count, plus, spent
from stumble.analysis.intervals import Values
from stumble.analysis.shapes import diagnostic_name
from stumble.core.trial import Cell, Trial

AXES = ("solver", "language", "mode", "context")
PENDING = "pending"

_BATCH = 256
_COLUMNS = {name: index for index, name in enumerate(Counts._fields)}


class Group(NamedTuple):
    solver: str
    language: str
    mode: str
    context: str
    variant: str = ""
    """The run's id, where runs made this group under different pins and so are kept apart."""

    @classmethod
    def of(cls, cell: Cell) -> "Group":
        return cls(cell.solver, cell.language, cell.mode, cell.context)


class TaskKey(NamedTuple):
    suite: str
    id: str
    tier: int | None

    @property
    def name(self) -> str:
        return f"{self.suite}/{self.id}"


@dataclass(frozen=True)
class Sheet:
    tasks: Sequence[TaskKey]
    counts: Values
    outcomes: Counter[str]
    diagnostics: Counter[str]
    costs: tuple[float | None, ...]
    """What each run spent, on ungraded trials too."""
    runs: tuple[str, ...]

    def __getitem__(self, column: str) -> Values:
        return self.counts[:, _COLUMNS[column]]

    def total(self, column: str) -> int:
        return round(float(self[column].sum()))

    def rows(self, indices: Sequence[int]) -> "Sheet":
        """Those rows alone. Outcomes, diagnostics and costs stay those of the whole."""
        return replace(self, tasks=[self.tasks[i] for i in indices], counts=self.counts[list(indices)])

    def scored_tasks(self) -> set[str]:
        return {task.name for task, trials in zip(self.tasks, self["trials"], strict=True) if trials}

    def hardest(self) -> list[tuple[TaskKey, int, int]]:
        """Tasks with an unsolved trial, the least solved first, with their solved and graded trials."""
        solved, trials = self["solved"], self["trials"]
        missed = sorted(np.flatnonzero(solved < trials).tolist(), key=lambda row: solved[row] / trials[row])
        return [(self.tasks[row], round(solved[row]), round(trials[row])) for row in missed]

    def only(self, names: Collection[str]) -> "Sheet":
        """Those tasks, in an order that is the same for every sheet."""
        chosen = sorted((task.name, index) for index, task in enumerate(self.tasks) if task.name in names)
        return self.rows([index for _, index in chosen])


def combine(sheets: Sequence[Sheet]) -> Sheet:
    """One sheet, in which the trials of a task are its samples."""
    if len(sheets) == 1:
        return sheets[0]
    tasks = {task.name: task for sheet in sheets for task in sheet.tasks}
    row_of = {name: row for row, name in enumerate(tasks)}
    counts = np.zeros((len(tasks), len(_COLUMNS)))
    for sheet in sheets:
        counts[[row_of[task.name] for task in sheet.tasks]] += sheet.counts
    return Sheet(
        list(tasks.values()),
        counts,
        sum((sheet.outcomes for sheet in sheets), Counter()),
        sum((sheet.diagnostics for sheet in sheets), Counter()),
        tuple(cost for sheet in sheets for cost in sheet.costs),
        tuple(dict.fromkeys(run for sheet in sheets for run in sheet.runs)),
    )


@dataclass
class _Draft:
    tasks: list[TaskKey] = field(default_factory=list)
    counts: "array[float]" = field(default_factory=lambda: array("d"))
    outcomes: Counter[str] = field(default_factory=Counter)
    diagnostics: Counter[str] = field(default_factory=Counter)
    costs: tuple[float | None, ...] = ()

    def add(self, task: TaskKey, samples: Iterable[Trial]) -> None:
        rows: list[Sequence[float]] = []
        for trial in samples:
            tokens, cost = spent(trial)
            rows.append(count(trial, tokens, cost))
            self._note(trial, cost)
            if len(rows) > _BATCH:
                rows = [list(map(sum, zip(*rows, strict=True)))]
        self.tasks.append(task)
        self.counts.extend(rows[0] if len(rows) == 1 else map(sum, zip(*rows, strict=True)))

    def _note(self, trial: Trial, cost: float | None) -> None:
        self.outcomes[trial.outcome or PENDING] += 1
        if trial.attempts:
            self.costs = (plus(self.costs[0], cost) if self.costs else cost,)
        for attempt in trial.attempts:
            if attempt.verdict and attempt.verdict.diagnostics and trial.scored:
                for diagnostic in attempt.verdict.diagnostics:
                    self.diagnostics[diagnostic_name(diagnostic)] += 1

    def finish(self, run_id: str) -> Sheet:
        counts = np.frombuffer(self.counts).reshape(-1, len(_COLUMNS))
        return Sheet(self.tasks, counts, self.outcomes, self.diagnostics, self.costs, (run_id,))


def add_up(run_id: str, trials: Iterable[Trial]) -> dict[Group, Sheet]:
    """The sheets of one run, whose trials come in the order of their cells."""
    drafts: defaultdict[Group, _Draft] = defaultdict(_Draft)
    task = None
    for _, samples in groupby(trials, key=lambda trial: trial.cell[:-1]):
        first = next(samples)
        if task is None or task[:2] != first.cell[:2]:
            task = TaskKey(first.cell.suite, first.cell.task, first.tier)
        drafts[Group.of(first.cell)].add(task, chain([first], samples))  # noqa: B031
    return {group: draft.finish(run_id) for group, draft in drafts.items()}

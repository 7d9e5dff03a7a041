"""Merges runs. Trials of a group pool only if nothing that shaped them differs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from stumble.analysis.sheets import AXES, Group, Sheet, add_up, combine
from stumble.analysis.source import Source
from stumble.core.errors import BadInput
from stumble.core.run import Pin, Run, changes
from stumble.core.text import count
from stumble.core.trial import REFERENCE, Trial

Watcher = Callable[[Trial], None]

_BY_TASK = {"task": "", "reference": "the references of ", "replies": "the replies to "}
_TASKS_NAMED = 3


@dataclass(frozen=True)
class Results:
    runs: Sequence[Run]
    """Oldest first."""
    by_run: Mapping[str, Mapping[Group, Sheet]]
    sheets: Mapping[Group, Sheet]
    """In the sweep's order."""
    names: Mapping[str, str]

    def name(self, solver: str) -> str:
        return self.names.get(solver) or solver

    def group(self, run_id: str, plain: Group) -> Group:
        """The merged group that holds this run's trials of a group."""
        return next(
            key for key, sheet in self.sheets.items() if key[:4] == plain[:4] and run_id in sheet.runs
        )


def gather(source: Source, run_ids: str | Sequence[str], *watchers: Watcher) -> Results:
    """Read each run once. Every trial is shown to the watchers on its way, with its code."""
    store = source.store
    wanted = {run_id: store.run(run_id) for run_id in ([run_ids] if isinstance(run_ids, str) else run_ids)}
    if not wanted:
        raise BadInput("no run was named; `stumble list runs` shows this store's runs")
    runs = sorted((wanted[each] for each in store.run_ids() if each in wanted), key=lambda run: run.created)
    by_run = {
        run.id: add_up(run.id, _watched(source.trials(run.id, code=bool(watchers)), watchers)) for run in runs
    }
    names = _distinct({solver: name for run in runs for solver, name in run.names.items()})
    merged = _merge(runs, by_run)
    return Results(runs, by_run, {key: merged[key] for key in _ordered(merged, runs, names)}, names)


def _watched(trials: Iterable[Trial], watchers: Sequence[Watcher]) -> Iterator[Trial]:
    for trial in trials:
        for watch in watchers:
            watch(trial)
        yield trial


def _distinct(names: Mapping[str, str]) -> dict[str, str]:
    shown = list(names.values())
    return {solver: name if shown.count(name) == 1 else solver for solver, name in names.items()}


def _merge(runs: Sequence[Run], by_run: Mapping[str, Mapping[Group, Sheet]]) -> dict[Group, Sheet]:
    pools: defaultdict[Group, list[tuple[dict[str, Pin], list[Sheet]]]] = defaultdict(list)
    for run in runs:
        for group, sheet in by_run[run.id].items():
            pins = _pins_of(run, group, sheet) if len(runs) > 1 else {}
            pool = next((pool for pool in pools[group] if not changes(pool[0], pins)), None)
            if pool is None:
                pools[group].append(pool := ({}, []))
            pool[0].update(pins)
            pool[1].append(sheet)
    return {
        group._replace(variant=sheets[0].runs[0] if len(found) > 1 else ""): combine(sheets)
        for group, found in pools.items()
        for _, sheets in found
    }


def _pins_of(run: Run, group: Group, sheet: Sheet) -> dict[str, Pin]:
    """The pins that shaped this group. Other replies from a file are further samples, as a model's are."""
    own = {
        f"solver:{group.solver}",
        f"agent:{group.solver}",
        f"language:{group.language}",
        f"toolchain:{group.language}",
        f"context:{group.language}/{group.context}",
        *(f"task:{task.name}" for task in sheet.tasks),
        *(f"reference:{group.language}/{task.name}" for task in sheet.tasks if group.solver == REFERENCE),
    }
    shaping = {key: pin for key, pin in run.pins.items() if key in own or ":" not in key}
    return shaping | {"design": Pin(" ".join(designs(run)))}


def designs(run: Run) -> list[str]:
    """The experiments that chose its trials, such as `from RUN`. An ordinary run has none."""
    return sorted(key.removeprefix("design:") for key in run.pins if key.startswith("design:"))


def _ordered(groups: Iterable[Group], runs: Sequence[Run], solvers: Iterable[str]) -> list[Group]:
    """Pins are stored in the order in which the grid named things, so they give the order of each axis."""
    pins = [
        key for run in runs for key in run.pins if key.startswith(("language:", "toolchain:", "context:"))
    ]
    order = [*(f"solver:{solver}" for solver in solvers), *pins]
    rank = {key: index for index, key in enumerate(dict.fromkeys(order))}
    age = {run.id: index for index, run in enumerate(runs)}

    def place(*keys: str) -> int:
        return min(rank.get(key, len(rank)) for key in keys)

    def position(group: Group) -> tuple[object, ...]:
        solver, language, mode, context = group[: len(AXES)]
        return (
            (place(f"solver:{solver}"), solver),
            (place(f"language:{language}", f"toolchain:{language}"), language),
            mode,
            (place(f"context:{language}/{context}"), context),
            age.get(group.variant, 0),
        )

    return sorted(groups, key=position)


def whole_pins(run: Run) -> dict[str, Pin]:
    """Those that are not kept task by task."""
    return {key: pin for key, pin in run.pins.items() if key.partition(":")[0] not in _BY_TASK}


def what_changed(before: Run, after: Run) -> list[str]:
    """A line for each pin that differs, and one for all the pins of each kind that is kept task by task."""
    lines = changes(whole_pins(before), after.pins)
    differing = [key for key, pin in before.pins.items() if after.pins.get(key, pin).hash != pin.hash]
    for kind, words in _BY_TASK.items():
        tasks = list(dict.fromkeys(key.rpartition("/")[2] for key in differing if key.startswith(f"{kind}:")))
        if tasks:
            named = ", ".join(tasks[:_TASKS_NAMED]) + " and others" * (len(tasks) > _TASKS_NAMED)
            lines.append(f"{words}{count(len(tasks), 'task')} changed ({named})")
    return lines


def pin_warnings(runs: Sequence[Run]) -> list[str]:
    """Each change once, from the latest run before it that holds the same thing."""
    lines, told = [], set()
    for earlier, later in sorted(combinations(range(len(runs)), 2), key=lambda pair: (pair[1], -pair[0])):
        between = {key for run in runs[earlier + 1 : later] for key in run.pins}
        pins = {key: pin for key, pin in runs[earlier].pins.items() if key not in between}
        old, new = Run(runs[earlier].id, "", {}, pins, {}), runs[later]
        if found := [line for line in what_changed(old, new) if line not in told]:
            told.update(found)
            lines.append(f"Runs {old.id} and {new.id} were made under different pins: {'; '.join(found)}.")
    return lines

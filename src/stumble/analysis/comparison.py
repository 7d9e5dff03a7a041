"""The paired difference between two sides, group by group, and what else differs between them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from stumble.analysis.caveats import incomplete, repairs_only, web_access
from stumble.analysis.faults import Fault, FaultLog, Kind, NameReader
from stumble.analysis.intervals import ALPHA, Interval
from stumble.analysis.metrics import Metric
from stumble.analysis.paired import FEWEST_TASKS, holm
from stumble.analysis.pairing import Flip, Pairing, pair
from stumble.analysis.results import designs, what_changed
from stumble.analysis.sheets import AXES, Group
from stumble.analysis.sides import Side, match
from stumble.analysis.source import Source
from stumble.core.errors import BadInput
from stumble.core.text import count

Pairings = Mapping[tuple[Group, Group], Pairing]


@dataclass(frozen=True)
class GroupDifference:
    solver: str | None
    """None on the axis that is compared, as with `language`, `mode` and `context`."""
    name: str | None
    language: str | None
    mode: str | None
    context: str | None
    tasks: int
    before: float | None
    after: float | None
    delta: float | None
    ci95: Interval | None
    p_value: float | None
    """Corrected for the number of groups."""
    significant: bool
    regression: bool
    wins: int
    draws: int
    losses: int
    flipped: list[Flip]


@dataclass(frozen=True)
class FaultChange:
    kind: Kind
    subject: str
    language: str
    trials: int
    solves_lost: int


@dataclass(frozen=True)
class Comparison:
    metric: str
    axis: str
    """`run` for two runs."""
    before: str
    after: str
    groups: list[GroupDifference]
    regression: bool
    complete: bool
    fixes_gone: list[FaultChange]
    fixes_appeared: list[FaultChange]
    changes: list[str]
    """What else differs between the sides."""
    warnings: list[str]


def compare_sides(
    source: Source, before: Side, after: Side, axis: str | None, metric: Metric, unknown_name: NameReader
) -> Comparison:
    matched = match(before, after, axis)
    pairings = {(old, new): pair(before.sheets[old], after.sheets[new], metric) for old, new in matched}
    gaps = _gaps(before, after, pairings, axis)
    if not gaps and not any(pairing.shared for pairing in pairings.values()):
        raise BadInput(
            f"{before.label} and {after.label} graded no task in common; run both on the same tasks"
        )
    tested = {key: pairing.difference.p_value for key, pairing in pairings.items() if pairing.difference}
    p_values = dict(zip(tested, holm(list(tested.values())), strict=True))
    groups = [_difference(after, key[1], axis, metric, pairings[key], p_values.get(key)) for key in matched]
    old_faults, new_faults = (
        _faults(source, side, {key[index]: each.shared for key, each in pairings.items()}, unknown_name)
        for index, side in enumerate((before, after))
    )
    return Comparison(
        metric=metric.name,
        axis=axis or "run",
        before=before.label,
        after=after.label,
        groups=groups,
        regression=any(group.regression for group in groups),
        complete=not gaps,
        fixes_gone=[change for key, change in old_faults.items() if key not in new_faults],
        fixes_appeared=[change for key, change in new_faults.items() if key not in old_faults],
        changes=_changes(before, after, pairings, axis),
        warnings=gaps + _doubts(before, after, pairings, metric),
    )


def _difference(
    after: Side, group: Group, axis: str | None, metric: Metric, pairing: Pairing, p_value: float | None
) -> GroupDifference:
    found, wins = pairing.difference, sum(flip.better for flip in pairing.flips)
    significant = p_value is not None and p_value < ALPHA
    return GroupDifference(
        **{name: None if name == axis else getattr(group, name) for name in AXES},
        name=None if axis == "solver" else after.run.names.get(group.solver, group.solver),
        tasks=found.tasks if found else 0,
        before=found.before if found else None,
        after=found.after if found else None,
        delta=found.delta if found else None,
        ci95=found.ci95 if found else None,
        p_value=p_value,
        significant=significant,
        regression=significant and found is not None and (found.delta > 0) != metric.higher_is_better,
        wins=wins,
        draws=pairing.draws,
        losses=len(pairing.flips) - wins,
        flipped=pairing.flips,
    )


def _faults(
    source: Source, side: Side, shared: Mapping[Group, set[str]], unknown_name: NameReader
) -> dict[tuple[Kind, str], FaultChange]:
    """The faults on the paired tasks alone, or one would seem gone when only its task was."""
    log = FaultLog(unknown_name)
    for trial in source.trials(side.run.id, code=True):
        if f"{trial.cell.suite}/{trial.cell.task}" in shared.get(Group.of(trial.cell), ()):
            log.watch(trial)

    def cost(fault: Fault) -> tuple[int, int]:
        return log.histories[fault].solves_lost, log.histories[fault].trials

    found: dict[tuple[Kind, str], FaultChange] = {}
    for fault in sorted(filter(log.is_certain, log.histories), key=cost, reverse=True):
        change = FaultChange(fault.kind, fault.subject, fault.language, *reversed(cost(fault)))
        found.setdefault((fault.kind, fault.subject), change)
    return found


def _gaps(before: Side, after: Side, pairings: Pairings, axis: str | None) -> list[str]:
    """Why the comparison is incomplete, if it is."""
    lines = [f"{side.label}: {line}" for side in (before, after) for line in incomplete(side.sheets.values())]
    if axis is None and any(pairing.shared for pairing in pairings.values()):
        partners = {old: {task.name for task in after.sheets[new].tasks} for old, new in pairings}
        lacking = sum(
            len(sheet.scored_tasks() - partners.get(old, set())) for old, sheet in before.sheets.items()
        )
        if lacking:
            lines.append(
                f"{after.label}: Incomplete: it lacks {count(lacking, 'pair')} of a task and a group that "
                f"{before.label} graded. Run them too, or choose a baseline without them."
            )
    return lines


def _changes(before: Side, after: Side, pairings: Pairings, axis: str | None) -> list[str]:
    lines = what_changed(before.run, after.run)
    for old, new in pairings:
        differing = [name for name in AXES if name != axis and getattr(old, name) != getattr(new, name)]
        lines += [f"{name} changed ({getattr(old, name)} -> {getattr(new, name)})" for name in differing]
    for index, side in enumerate((before, after)):
        shared = {key[index]: pairing.shared for key, pairing in pairings.items()}
        lines += [
            f"only {side.label} has {' '.join(group[:4])}" for group in side.sheets if group not in shared
        ]
        alone = Counter(
            task for group in shared for task in side.sheets[group].scored_tasks() - shared[group]
        )
        if alone:
            lines.append(f"left out: {count(len(alone), 'task')} that only {side.label} graded in some group")
    return list(dict.fromkeys(lines))


def _doubts(before: Side, after: Side, pairings: Pairings, metric: Metric) -> list[str]:
    def docs(side: Side, group: Group) -> object:
        return side.run.pins.get(f"context:{group.language}/{group.context}")

    lines = repairs_only([before.run, after.run]) if designs(before.run) != designs(after.run) else []
    if any(
        old.language == new.language and (old.context != new.context or docs(before, old) != docs(after, new))
        for old, new in pairings
    ):
        lines += web_access([before.run, after.run])
    sizes = [pairing.difference.tasks for pairing in pairings.values() if pairing.difference]
    if not sizes:
        lines.append(f"No group has {metric.name} on both sides, so nothing was tested.")
    elif max(sizes) < FEWEST_TASKS:
        lines.append(f"With fewer than {FEWEST_TASKS} paired tasks, no difference can be significant.")
    return lines

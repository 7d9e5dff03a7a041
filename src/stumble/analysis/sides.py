"""The two sides of a comparison, and which group on one stands against which on the other."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePath

from stumble.analysis.results import Results
from stumble.analysis.sheets import AXES, Group, Sheet
from stumble.core.errors import BadInput, unknown
from stumble.core.run import Run


@dataclass(frozen=True)
class Side:
    label: str
    run: Run
    sheets: Mapping[Group, Sheet]


def whole_run(results: Results) -> Side:
    (run,) = results.runs
    return Side(run.id, run, results.sheets)


def axis_named(given: str) -> str:
    axis = "solver" if given in ("model", "agent") else given
    if axis not in AXES:
        raise unknown("axis", given, AXES, f"The axes are {', '.join(AXES)}.")
    return axis


def part_of_run(results: Results, axis: str, given: str) -> Side:
    """The groups with one value of an axis. A solver may go by its display name, a context by its file's."""
    (run,) = results.runs
    values = list(dict.fromkeys(getattr(group, axis) for group in results.sheets))
    short = results.name if axis == "solver" else lambda value: PurePath(value).name
    alike = [value for value in values if short(value) in (given, PurePath(given).name)]
    if given not in values and len(alike) != 1:
        raise unknown(axis, given, values, f"Run {run.id} has {', '.join(values) or 'no trials'}.")
    value = given if given in values else alike[0]
    sheets = {group: sheet for group, sheet in results.sheets.items() if getattr(group, axis) == value}
    return Side(value, run, sheets)


def match(before: Side, after: Side, axis: str | None) -> list[tuple[Group, Group]]:
    """Groups that agree on every axis but those that the sides differ in as a whole.

    Groups that are left over then pair across contexts, if only one way: edited docs often have a new name.
    """
    free = {name for name in AXES if name == axis or _one_value(before.sheets, name, after.sheets)}
    pairs = _unique_pairs(before.sheets, after.sheets, free)
    left = before.sheets.keys() - {old for old, _ in pairs}, after.sheets.keys() - {new for _, new in pairs}
    pairs += _unique_pairs(*left, free | {"context"})
    if not pairs:
        raise BadInput(
            f"{before.label} and {after.label} have no group in common, so nothing can be paired; "
            "run both with the same solvers, languages and modes"
        )
    order = list(after.sheets)
    return sorted(pairs, key=lambda pair: order.index(pair[1]))


def _one_value(before: Iterable[Group], axis: str, after: Iterable[Group]) -> bool:
    return all(len({getattr(group, axis) for group in side}) == 1 for side in (before, after))


def _unique_pairs(
    before: Collection[Group], after: Collection[Group], free: Collection[str]
) -> list[tuple[Group, Group]]:
    def by_key(groups: Collection[Group]) -> dict[tuple[str, ...], Group]:
        keys = [tuple(getattr(group, axis) for axis in AXES if axis not in free) for group in groups]
        uses = Counter(keys)
        return {key: group for key, group in zip(keys, groups, strict=True) if uses[key] == 1}

    old, new = by_key(before), by_key(after)
    return [(group, new[key]) for key, group in old.items() if key in new]

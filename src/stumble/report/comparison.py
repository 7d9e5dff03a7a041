"""A comparison, short enough for a pull request."""

from collections.abc import Sequence

from stumble.analysis.comparison import Comparison, FaultChange, GroupDifference
from stumble.analysis.metrics import Metric, metric_named
from stumble.core.text import count
from stumble.report.blocks import Block, Bullets, Heading
from stumble.report.table import Table
from stumble.report.words import NOTATION, Labels, amount, change, listed

_NAMED = 12
_NO_MENTION = "@\u2060"
"""In a pull request, a compiler's `@Int` would notify whoever goes by that name, escaped or not."""


def document(comparison: Comparison) -> list[Block]:
    metric = metric_named(comparison.metric)
    lists = (
        Bullets(_flips(comparison, metric), "Tasks that flipped:"),
        Bullets(
            _faults(comparison.fixes_gone), f"Fixes that went away, with their cost in {comparison.before}:"
        ),
        Bullets(_faults(comparison.fixes_appeared), f"Fixes that appeared in {comparison.after}:"),
        Bullets(comparison.changes, "What else differs:"),
    )
    points = " The difference is in points." * (metric.unit == "rate")
    return [
        Heading(f"{comparison.metric}: {comparison.before} to {comparison.after}"),
        conclusion(comparison),
        *([Bullets(comparison.warnings)] if comparison.warnings else []),
        _table(comparison, metric),
        f"{NOTATION}{points} W/D/L counts the tasks that got better, stayed and got worse. The paired test "
        f"allows for {count(sum(group.p_value is not None for group in comparison.groups), 'group')}.",
        *(each for each in lists if each.items),
    ]


def conclusion(comparison: Comparison) -> str:
    groups = count(len(comparison.groups), "group")
    worse = sum(group.regression for group in comparison.groups)
    better = sum(group.significant for group in comparison.groups) - worse
    claims = [f"{word} in {number}" for word, number in (("worse", worse), ("better", better)) if number]
    found = f"Significantly {' and '.join(claims)} of {groups}." if claims else "No significant difference."
    return found if comparison.complete else f"Incomplete. So far: {found[0].lower()}{found[1:]}"


def _table(comparison: Comparison, metric: Metric) -> Table:
    label = Labels(comparison.groups)
    figures = ["before", "after", "difference", "W/D/L"]
    rows = [
        [
            group.name,
            label(group) or None,
            amount(group.before, metric.unit),
            amount(group.after, metric.unit),
            change(group.delta, group.ci95, metric.unit),
            f"{group.wins}/{group.draws}/{group.losses}",
            _result(group),
        ]
        for group in comparison.groups
    ]
    columns = ["solver", "setting" if comparison.axis == "language" else "language", *figures, "result"]
    kept = [index for index in range(len(columns)) if index > 1 or any(row[index] for row in rows)]
    cells = [[row[index] for index in kept] for row in rows]
    return Table([columns[index] for index in kept], cells, figures, grouped=kept[0] == 0)


def _result(group: GroupDifference) -> str:
    if group.p_value is None:
        return "no data"
    word = "worse" if group.regression else "better" if group.significant else "unproven"
    return f"{word}, p" + ("<0.001" if group.p_value < 0.001 else f"={group.p_value:.3f}")


def _flips(comparison: Comparison, metric: Metric) -> list[str]:
    label, lines = Labels(comparison.groups), []
    for group in comparison.groups:
        whose = ", ".join(filter(None, (group.name, label(group))))
        for word, better in (("worse", False), ("better", True)):
            flips = [flip for flip in group.flipped if flip.better is better]
            named = (
                f"{flip.task} ({amount(flip.before, metric.unit)} to {amount(flip.after, metric.unit)})"
                for flip in sorted(flips, key=lambda flip: -abs(flip.after - flip.before))
            )
            lines += [f"{whose}, {word}: {listed(named, _NAMED)}"] if flips else []
    return lines


def _faults(changes: Sequence[FaultChange]) -> list[str]:
    lines = [
        f"{each.subject.replace('@', _NO_MENTION)} ({each.kind.replace('_', ' ')}, {each.language}): "
        f"{count(each.trials, 'trial')}, {count(each.solves_lost, 'solve')} lost"
        for each in changes[:_NAMED]
    ]
    return lines + [f"and {len(changes) - _NAMED:,} more"] * (len(changes) > _NAMED)

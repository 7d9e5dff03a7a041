"""The paired difference between two runs, or between two values of one axis."""

from pathlib import Path

from stumble.analysis.comparison import Comparison, compare_sides
from stumble.analysis.metrics import metric_named
from stumble.analysis.results import gather
from stumble.analysis.sides import axis_named, part_of_run, whole_run
from stumble.analysis.source import Source
from stumble.core.errors import BadInput
from stumble.store import open_store
from stumble.workflows.fixes import interpreting


def compare(
    run: str,
    other: str | None = None,
    *,
    axis: str | None = None,
    before: str | None = None,
    after: str | None = None,
    metric: str = "solved_rate",
    store: str | Path | None = None,
) -> Comparison:
    """Compare `run` with the later run `other`, or the values `before` and `after` of one `axis`.

    Given both, `before` is taken from `run` and `after` from `other`.
    """
    chosen, within = metric_named(metric), (axis, before, after)
    if any(within) and not all(within):
        raise BadInput(
            "--axis, --before and --after go together: --axis language --before python --after vera"
        )
    if other is None and (axis is None or before == after):
        raise BadInput("nothing to compare with; name a second run, or give --axis and two different values")
    axis = axis_named(axis) if axis else None
    with open_store(store) as opened, interpreting(opened) as interpreter:
        source = Source(opened)
        first = gather(source, run)
        second = first if other is None else gather(source, other)
        if axis and before and after:
            sides = part_of_run(first, axis, before), part_of_run(second, axis, after)
        else:
            sides = whole_run(first), whole_run(second)
        return compare_sides(source, *sides, axis, chosen, interpreter.unknown_name)

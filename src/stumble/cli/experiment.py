"""What `ablate` and `improve` print alike."""

from collections.abc import Callable
from dataclasses import asdict
from typing import TypeVar

from stumble.cli.common import TableFormat, dollars, print_json
from stumble.cli.run import ESTIMATE_METHOD, exit_incomplete
from stumble.core.text import count
from stumble.report.blocks import as_text
from stumble.report.table import Table
from stumble.report.words import number
from stumble.workflows.experiment import Experiment, Forecast

Result = TypeVar("Result", bound=Experiment)


def show(result: Result | Forecast, format: TableFormat, text: Callable[[Result], str]) -> None:
    if format is TableFormat.JSON:
        print_json(asdict(result))
    elif isinstance(result, Forecast):
        print(_forecast(result), end="")
    elif result.complete:
        print(text(result), end="")
    if isinstance(result, Experiment) and not result.complete:
        exit_incomplete(
            f"{result.missing:,} to do in run {result.run_id}, and any later phases", result.reasons
        )


def footing(result: Experiment, detectable: float | None) -> list[str]:
    reach = (
        [f"A test of this size finds a change of {number(detectable, 'rate')} points four times in five."]
        if detectable
        else []
    )
    return [*reach, *result.warnings, f"Run {result.run_id}. Cost: {dollars(result.cost_usd)}."]


def _forecast(found: Forecast) -> str:
    if not found.phases:
        return f"{found.run_id}: nothing to do.\n"
    rows = [(work.phase, work.missing, dollars(work.estimated_cost_usd)) for work in found.phases]
    figures = ("to do, at most", "estimated cost")
    total = (
        f"{found.run_id}: at most {count(found.missing, 'trial')} to do; each phase decides how much of the "
        f"next is needed. Estimated cost: {dollars(found.estimated_cost_usd)}"
    )
    total += "; give --price for each model that lacks one." if found.estimated_cost_usd is None else "."
    method = [ESTIMATE_METHOD] if found.estimated_cost_usd else []
    return as_text([Table(("phase", *figures), rows, figures), total, *method])

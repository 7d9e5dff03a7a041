import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, Any, NoReturn

import typer

from stumble.api.run import RunResult, estimate, run
from stumble.cli.common import FormatOption, TableFormat, dollars, print_json, say
from stumble.cli.flags import SweepArgument, with_flags
from stumble.core.text import count
from stumble.engine.estimate import ASSUMED_ATTEMPTS, ASSUMED_REPLY_TOKENS, Estimate
from stumble.report import render
from stumble.report.blocks import as_text
from stumble.report.data import as_json
from stumble.report.table import Table

ESTIMATE_METHOD = (
    f"The estimate assumes {ASSUMED_ATTEMPTS:g} attempts for each trial, {ASSUMED_REPLY_TOKENS:,} tokens "
    "for each reply and no prompt caching. --budget sets a cap."
)

DryRun = Annotated[bool, typer.Option("--dry-run", help="Show the trials and their cost; ask no model.")]


@with_flags()
def command(
    sweep: SweepArgument = None,
    from_run: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="RUN", help="Ask only for repairs of this run's failed first attempts."
        ),
    ] = None,
    dry_run: DryRun = False,
    format: FormatOption = TableFormat.TEXT,
    *,
    options: dict[str, Any],
) -> None:
    """Run the trials of a grid that the store lacks. Run it again until it exits 0."""
    if dry_run:
        show_estimate(estimate(sweep, from_run=from_run, progress=True, **options), format)
    else:
        show_result(run(sweep, from_run=from_run, progress=True, **options), format)


def show_result(result: RunResult, format: TableFormat) -> None:
    if format is TableFormat.JSON:
        state = {"run_id": result.run_id, "complete": result.complete, "missing": result.missing}
        print_json({**state, "report_path": result.report_path, **json.loads(as_json(result.report))})
    else:
        print(render.summary(result.report), end="")
        if result.report_path:
            print(f"\nReport: {result.report_path}")
    if not result.complete:
        exit_incomplete(f"{count(result.missing, 'trial')} to do", result.reasons)


def exit_incomplete(what: str, reasons: Sequence[str]) -> NoReturn:
    say(f"\nIncomplete: {what}. Run the same command again.")
    for reason in reasons:
        say(f"- {reason}")
    raise typer.Exit(3)


def show_estimate(found: Estimate, format: TableFormat) -> None:
    if format is TableFormat.JSON:
        print_json(asdict(found))
        return
    figures = ("trials", "to do", "estimated cost")
    rows = [
        (g.solver, g.language, g.mode, g.context, g.trials, g.missing, dollars(g.estimated_cost_usd))
        for g in found.groups
    ]
    total = f"{found.run_id}: {count(found.trials, 'trial')}, {found.missing:,} to do. "
    total += f"Estimated cost: {dollars(found.estimated_cost_usd)}"
    total += "; give --price for each model that lacks one." if found.estimated_cost_usd is None else "."
    table = Table(("solver", "language", "mode", "context", *figures), rows, figures, grouped=True)
    print(as_text([table, total, *([ESTIMATE_METHOD] if found.estimated_cost_usd else [])]), end="")

from dataclasses import asdict
from typing import Annotated, Any

import typer

from stumble.api.regrade import regrade
from stumble.cli.common import FormatOption, RunArgument, TableFormat, print_json
from stumble.cli.flags import GRADING, with_flags
from stumble.core.text import count
from stumble.core.verdict import Outcome
from stumble.report.blocks import Block, Bullets, as_text
from stumble.report.table import Table
from stumble.workflows.regrade import Regrading


@with_flags("suites", "languages", "judge", "base_url", *GRADING)
def command(
    run: RunArgument,
    apply: Annotated[bool, typer.Option("--apply", help="Write the new verdicts, keeping the old.")] = False,
    into: Annotated[str | None, typer.Option(metavar="NEW", help="Write them to a new run.")] = None,
    format: FormatOption = TableFormat.TEXT,
    *,
    options: dict[str, Any],
) -> None:
    """Grade a run's stored code again, with today's tasks and toolchains, and list what would change."""
    show(regrade(run, apply=apply, into=into, progress=True, **options), format)


def show(result: Regrading, format: TableFormat) -> None:
    if format is TableFormat.JSON:
        print_json(asdict(result))
    else:
        print(as_text(_blocks(result)), end="")
    raise typer.Exit(3 if result.errors else 0)


def _blocks(result: Regrading) -> list[Block]:
    blocks: list[Block] = [Bullets(result.notes)] if result.notes else []
    changes = result.changes
    if changes:
        rows = [(c.solver, c.task, c.language, c.sample, c.before, c.after, c.note) for c in changes]
        blocks.append(
            Table(("solver", "task", "language", "sample", "before", "after", "why"), rows, grouped=True)
        )
    gained = sum(c.after is Outcome.SOLVED and c.before is not Outcome.SOLVED for c in changes)
    lost = sum(c.before is Outcome.SOLVED and c.after is not Outcome.SOLVED for c in changes)
    summary = f"{count(len(changes), 'trial')} changed: {gained} now solved, {lost} no longer solved."
    blocks.append(f"Graded {count(result.attempts, 'attempt')} again. {summary if changes else 'No change.'}")
    if result.errors:
        blocks += ["Nothing was written, because these could not be graded:", Bullets(result.errors[:10])]
    elif result.applied or changes:
        blocks.append(
            f"Written to {result.run_id}." if result.applied else "Nothing was written; --apply does that."
        )
    return blocks

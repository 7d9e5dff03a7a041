from pathlib import Path
from typing import Annotated, Any

import typer

from stumble.analysis.ablation import NEGLIGIBLE
from stumble.api.ablate import ablate
from stumble.cli.common import FormatOption, TableFormat
from stumble.cli.experiment import footing, show
from stumble.cli.flags import SweepArgument, with_flags
from stumble.cli.run import DryRun
from stumble.context.sections import DEEPEST
from stumble.core.text import count
from stumble.report.blocks import as_text
from stumble.report.table import Table
from stumble.report.words import change
from stumble.workflows.ablate import Ablation, Trimmed


@with_flags()
def command(
    sweep: SweepArgument = None,
    depth: Annotated[int, typer.Option(metavar="N", help="Split at headings down to this level.")] = DEEPEST,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Find the smallest context that scores no worse, and write it."),
    ] = None,
    dry_run: DryRun = False,
    format: FormatOption = TableFormat.TEXT,
    *,
    options: dict[str, Any],
) -> None:
    """Measure what each section of the docs is worth. Without --samples, it chooses how many it needs."""
    show(ablate(sweep, depth=depth, output=output, dry_run=dry_run, progress=True, **options), format, _text)


def _text(result: Ablation) -> str:
    ranked = sorted(result.sections, key=lambda s: (not s.significant, -(s.effect or 0)))
    rows = [
        (s.title, f"{s.page}:{s.line}", s.tokens, change(s.effect, s.ci95), f"{s.finding}{' *' * s.retested}")
        for s in ranked
    ]
    key = (
        f"An effect is the solved rate with a section minus the rate without it, in points, on "
        f"{count(result.tasks, 'task')}. The 95% intervals are corrected for the number of sections. "
        f"* marks those that were retested on fresh trials. No effect means none as large as "
        f"{NEGLIGIBLE * 100:.0f} points."
    )
    table = Table(("section", "where", "tokens", "effect", "finding"), rows, ("tokens", "effect"))
    smallest = [_smallest(result.smallest)] if result.smallest else []
    return as_text([table, key, *smallest, *footing(result, result.detectable)])


def _smallest(found: Trimmed) -> str:
    if found.delta is None:
        return f"No smaller context scored as well, so {found.path} holds the whole docs."
    return (
        f"Wrote {found.path}: {count(len(found.sections), 'section')} and {count(found.tokens, 'token')}, "
        f"which saves {found.tokens_saved:,} in each request. Against the whole docs it scored "
        f"{change(found.delta, found.ci95)} points."
    )

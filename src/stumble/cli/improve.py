from pathlib import Path
from typing import Annotated, Any

import typer

from stumble.api.improve import CANDIDATES, improve
from stumble.cli.common import FormatOption, TableFormat
from stumble.cli.experiment import footing, show
from stumble.cli.flags import SweepArgument, with_flags
from stumble.cli.run import DryRun
from stumble.core.printable import printable
from stumble.core.text import count
from stumble.report.blocks import Block, Bullets, as_text
from stumble.report.words import amount, change, signed
from stumble.workflows.improve import Candidate, Improvement


@with_flags()
def command(
    sweep: SweepArgument = None,
    editor: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Who proposes patches.  [default: the measured model]")
    ] = None,
    candidates: Annotated[int, typer.Option(metavar="N", help="How many patches to ask for.")] = CANDIDATES,
    patch: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Test this unified diff instead.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the diff here, if it is proven.")
    ] = None,
    dry_run: DryRun = False,
    format: FormatOption = TableFormat.TEXT,
    *,
    options: dict[str, Any],
) -> None:
    """Find a patch to the docs, and prove it on held-out tasks. Your files are never edited."""
    own: dict[str, Any] = {"editor": editor, "candidates": candidates, "patch": patch, "output": output}
    show(improve(sweep, dry_run=dry_run, progress=True, **own, **options), format, _text)


def _text(result: Improvement) -> str:
    blocks: list[Block] = [f"{result.verdict.capitalize()}."]
    tasks = len(result.held_out + result.working)
    if result.gain is not None:
        blocks.append(
            f"{result.tested}: {change(result.gain, result.ci95)} points, from {amount(result.before)} to "
            f"{amount(result.after)} solved, with {count(result.samples, 'sample')} of each held-out task."
        )
    blocks.append(f"Seed {result.seed} held out {len(result.held_out):,} of {count(tasks, 'task')}.")
    if lines := [line for candidate in result.candidates if (line := _fate(candidate))]:
        blocks.append(Bullets(lines, "Candidates:"))
    summary = as_text([*blocks, *footing(result, result.detectable)])
    return f"{summary}\n{printable(result.diff)}" if result.diff else summary


def _fate(candidate: Candidate) -> str | None:
    if candidate.working_gain is not None:
        return f"{candidate.context}: {signed(candidate.working_gain)} points on the working tasks"
    return candidate.dropped and f"dropped: {candidate.dropped}"

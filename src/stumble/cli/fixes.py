"""`stumble fixes`."""

from typing import Annotated

import typer

from stumble.api.fixes import fixes
from stumble.cli.common import StoreOption
from stumble.cli.reporting import OutputOption, PublishOption, RunsArgument, format_option
from stumble.report.files import choose_format
from stumble.report.fixes import document
from stumble.report.render import SHORT_FORMATS, write


def command(
    runs: RunsArgument,
    top: Annotated[
        int, typer.Option(min=0, metavar="N", help="How many to show; 0 for all. JSON has all.")
    ] = 10,
    format: Annotated[str | None, format_option(SHORT_FORMATS)] = None,
    output: OutputOption = None,
    publish: PublishOption = False,
    store: StoreOption = None,
) -> None:
    """List what to fix, ranked by solves lost, each with its owner and its shortest real example."""
    chosen = choose_format(format, output, SHORT_FORMATS)
    result = fixes(runs, store, publish=publish)
    write(result, document(result, top or None), chosen, output)

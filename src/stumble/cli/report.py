"""`stumble report`."""

from pathlib import Path
from typing import Annotated

import typer

from stumble.api.report import FORMATS, build_report
from stumble.cli.common import StoreOption, say
from stumble.cli.reporting import OutputOption, PublishOption, RunsArgument, format_option


def command(
    runs: RunsArgument,
    format: Annotated[str | None, format_option(FORMATS)] = None,
    output: OutputOption = None,
    charts: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also save each chart there, as SVG and PNG.")
    ] = None,
    publish: PublishOption = False,
    store: StoreOption = None,
) -> None:
    """Report on one run, or on several merged. Results under different pins stay in separate rows."""
    result = build_report(runs, store, output=output or "-", format=format, charts=charts, publish=publish)
    for warning in result.warnings if output or format in ("csv", "json") else ():
        say(f"warning: {warning}")
    for path in filter(None, (output, charts)):
        say(f"wrote {path}")

"""`stumble compare`."""

from typing import Annotated

import typer

from stumble.api.compare import compare
from stumble.cli.common import StoreOption, say
from stumble.cli.reporting import OutputOption, format_option
from stumble.core.errors import InfraError
from stumble.report.comparison import conclusion, document
from stumble.report.files import choose_format
from stumble.report.render import SHORT_FORMATS, write


def command(
    run: Annotated[str, typer.Argument(metavar="BEFORE", help="The baseline run, or the only one.")],
    other: Annotated[
        str | None, typer.Argument(metavar="[AFTER]", help="The run to compare with it.")
    ] = None,
    axis: Annotated[
        str | None,
        typer.Option(metavar="solver|language|mode|context", help="Compare two values of this axis."),
    ] = None,
    before: Annotated[str | None, typer.Option(metavar="VALUE", help="The axis's baseline value.")] = None,
    after: Annotated[str | None, typer.Option(metavar="VALUE", help="The value to compare with it.")] = None,
    metric: Annotated[
        str, typer.Option(metavar="NAME", help="Any figure of a report, such as pass_at_1 or fix_at_1.")
    ] = "solved_rate",
    fail_on_regression: Annotated[
        bool,
        typer.Option(
            "--fail-on-regression", help="Exit 1 on a significant drop, and 3 if a run is incomplete."
        ),
    ] = False,
    format: Annotated[str | None, format_option(SHORT_FORMATS)] = None,
    output: OutputOption = None,
    store: StoreOption = None,
) -> None:
    """Measure the difference between two runs, or two values of one axis, paired by task."""
    chosen = choose_format(format, output, SHORT_FORMATS)
    result = compare(run, other, axis=axis, before=before, after=after, metric=metric, store=store)
    write(result, document(result), chosen, output)
    for warning in result.warnings if output or chosen == "json" else ():
        say(f"warning: {warning}")
    if fail_on_regression and result.regression:
        say(conclusion(result))
        raise typer.Exit(1)
    if fail_on_regression and not result.complete:
        raise InfraError("an incomplete comparison cannot pass; finish both runs and compare again")

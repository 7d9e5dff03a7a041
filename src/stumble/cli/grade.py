from typing import Annotated, Any

import typer

from stumble.api.regrade import regrade
from stumble.cli.common import FormatOption, TableFormat
from stumble.cli.flags import GRADING, with_flags
from stumble.cli.regrade import show


@with_flags("suites", *GRADING)
def command(
    run: Annotated[str, typer.Option("--run", metavar="RUN", help="A run's id.")],
    format: FormatOption = TableFormat.TEXT,
    *,
    options: dict[str, Any],
) -> None:
    """Regrade and apply: the same as `regrade RUN --apply`."""
    show(regrade(run, apply=True, progress=True, **options), format)

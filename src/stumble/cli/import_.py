from pathlib import Path
from typing import Annotated

import typer

from stumble.api.import_run import import_run
from stumble.cli.common import StoreOption


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    run_id: Annotated[str | None, typer.Option(metavar="ID", help="The name to give the run.")] = None,
    store: StoreOption = None,
) -> None:
    """Take in a bundle, and print the run's id."""
    print(import_run(file, run_id=run_id, store=store))

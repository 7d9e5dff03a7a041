from pathlib import Path
from typing import Annotated

import typer

from stumble.api.import_run import import_run
from stumble.cli.common import StoreOption


def command(
    path: Annotated[Path, typer.Argument(metavar="FILE|DIR")],
    run_id: Annotated[str | None, typer.Option(metavar="ID", help="The name to give the run.")] = None,
    store: StoreOption = None,
) -> None:
    """Take in a bundle, or the results of VeraBench or zero-agent-bench, and print each run's id."""
    print(*import_run(path, run_id=run_id, store=store), sep="\n")

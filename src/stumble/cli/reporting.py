"""The options that `report`, `fixes` and `compare` share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

RunsArgument = Annotated[list[str], typer.Argument(metavar="RUN...", help="The id of a run, or of several.")]
OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="PATH", help="Write to this file, not to stdout.")
]
PublishOption = Annotated[
    bool, typer.Option("--publish", help="Leave out held-out cases, and every text that could show one.")
]


def format_option(formats: Sequence[str]) -> Any:
    return typer.Option(metavar="|".join(formats), help="By default that of the file's ending, else text.")

from pathlib import Path
from typing import Annotated

import typer

from stumble.api.export import export, export_bundle, export_code
from stumble.cli.common import RunArgument, StoreOption, print_json_lines, say
from stumble.core.text import count


def command(
    run: RunArgument,
    bundle: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the whole run, for `import`.")
    ] = None,
    code: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each attempt's code as a file.")
    ] = None,
    store: StoreOption = None,
) -> None:
    """Print a run's trials as JSON Lines, or write its bundle or its code."""
    if bundle:
        export_bundle(run, bundle, store=store)
        say(f"Wrote {bundle}")
    if code:
        say(f"Wrote {count(export_code(run, code, store=store), 'file')} under {code}")
    if not bundle and not code:
        print_json_lines(export(run, store=store))

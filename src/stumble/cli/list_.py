from typing import Annotated, Any

import typer

from stumble.api.browse import list_items
from stumble.cli.common import FormatOption, TableFormat, print_json
from stumble.cli.flags import SELECTION, with_flags
from stumble.report.table import Table, terminal


@with_flags(*SELECTION, "languages", "sandbox", "store")
def command(
    kind: Annotated[str | None, typer.Argument(metavar="[suites|tasks|languages|agents|runs]")] = None,
    format: FormatOption = TableFormat.TEXT,
    *,
    options: dict[str, Any],
) -> None:
    """List suites, tasks, languages, agents or runs. With no word, it lists tasks."""
    rows = list_items(kind or "tasks", **options)
    if format is TableFormat.JSON:
        print_json(rows)
    elif rows:
        cells = [[", ".join(map(str, v)) if isinstance(v, list) else v for v in row.values()] for row in rows]
        figures = [name for name, value in rows[0].items() if isinstance(value, int)]
        print(terminal(Table(list(rows[0]), cells, figures, grouped="suite" in rows[0])))
    else:
        print(f"No {kind} yet.")

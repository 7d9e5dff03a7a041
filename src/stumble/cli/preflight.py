from dataclasses import asdict
from typing import Any

import typer

from stumble.api.preflight import preflight
from stumble.cli.common import FormatOption, TableFormat, print_json
from stumble.cli.flags import SweepArgument, with_flags
from stumble.report.blocks import as_text
from stumble.report.table import Table


@with_flags()
def command(
    sweep: SweepArgument = None, format: FormatOption = TableFormat.TEXT, *, options: dict[str, Any]
) -> None:
    """Check keys, model ids, request parameters, toolchains and the sandbox. Each model is asked one task."""
    result = preflight(sweep, progress=True, **options)
    if format is TableFormat.JSON:
        print_json({"ok": result.ok, **asdict(result)})
    else:
        rows = [(item.subject, item.name, item.status, item.detail) for item in result.checks]
        verdict = "Ready." if result.ok else "Not ready: mend what failed."
        print(as_text([Table(("subject", "check", "result", "detail"), rows, grouped=True), verdict]), end="")
    raise typer.Exit(0 if result.ok else 1)

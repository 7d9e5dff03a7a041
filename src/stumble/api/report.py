"""Reports on one run, or on several merged."""

from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from stumble.analysis.report import Report, analyse
from stumble.analysis.source import Source
from stumble.report import data, render
from stumble.report.files import choose_format, destination
from stumble.store import open_store
from stumble.workflows.fixes import interpreting

FORMATS = ("text", "md", "html", "json", "csv")


def build_report(
    runs: str | Sequence[str],
    store: str | Path | None = None,
    *,
    output: str | Path | None = None,
    format: str | None = None,
    charts: str | Path | None = None,
    publish: bool = False,
) -> Report:
    """The figures of these runs. With `output`, a file or `-` for stdout, the report is also written.

    `format` is one of text, md, html, json and csv; by default the file's ending decides. `charts` names a
    folder for each chart as SVG and PNG. `publish` withholds every text that could show a held-out case.
    """
    chosen = choose_format(format, output, FORMATS)
    with open_store(store) as opened, interpreting(opened) as interpreter:
        source = Source(opened, publish)
        result = analyse(
            source, runs, interpreter.unknown_name, interpreter.explains if chosen == "html" else None
        )
        result.warnings.extend(interpreter.warnings)
        if charts is not None:
            from stumble.report.pictures import save_charts

            save_charts(result, Path(charts))
        if output is not None:
            with destination(output) as out:
                _write(result, chosen, source, out)
    return result


def _write(result: Report, chosen: str, source: Source, out: TextIO) -> None:
    if chosen == "html":
        from stumble.report.page import write_page

        write_page(result, source, out)
    elif chosen in ("json", "csv"):
        (data.write_json if chosen == "json" else data.write_csv)(result, out)
    else:
        out.write(render.markdown(result) if chosen == "md" else render.text(result))

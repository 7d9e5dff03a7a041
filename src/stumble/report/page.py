"""The report as one HTML file that needs nothing else."""

import json
from typing import TextIO

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from stumble.analysis.counts import known_sum
from stumble.analysis.report import Report
from stumble.analysis.source import Source
from stumble.core.printable import printable
from stumble.report import fixes, projects, sections, trials
from stumble.report.pictures import NEEDS_EXTRA, can_draw, page_charts
from stumble.report.words import amount

_FIXES_SHOWN = 25


def write_page(report: Report, source: Source, out: TextIO) -> None:
    environment = Environment(
        loader=PackageLoader("stumble.report", "assets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters |= {"data": _data, "kind": lambda block: type(block).__name__}
    grid, ranked = trials.grid(report), fixes.entries(report.fixes)
    pieces = environment.get_template("page.html.j2").generate(
        report=report,
        sections=sections,
        projects=projects,
        fixes=fixes,
        tiles=_tiles(report, len(grid["rows"])),
        ranked=ranked[:_FIXES_SHOWN],
        more_fixes=len(ranked[_FIXES_SHOWN:]),
        charts=page_charts(report),
        no_charts=None if can_draw() else NEEDS_EXTRA,
        grid=grid,
        samples_held=trials.samples_held(report),
        blocks=trials.blocks(report, source),
        publish=source.publish,
    )
    out.writelines(pieces)


def _tiles(report: Report, tasks: int) -> dict[str, str | None]:
    groups = report.groups
    return {
        "Solvers": f"{len({group.solver for group in groups}):,}",
        "Languages": f"{len({group.language for group in groups}):,}",
        "Tasks": f"{tasks:,}",
        "Trials graded": f"{sum(group.trials for group in groups):,}",
        "Cost": amount(known_sum([group.cost_usd for group in groups]), "usd"),
    }


def _data(value: object) -> Markup:
    """JSON that cannot end the script element that holds it."""
    return Markup(json.dumps(value, separators=(",", ":")).replace("<", "\\u003c"))

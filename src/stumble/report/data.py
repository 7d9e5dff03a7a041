"""JSON and CSV, for programs and spreadsheets."""

import csv
import json
from collections.abc import Iterator
from dataclasses import fields
from typing import Any, TextIO

from stumble.analysis.figures import GroupFigures
from stumble.analysis.metrics import METRICS
from stumble.analysis.report import Report
from stumble.core.printable import printable
from stumble.core.verdict import Outcome

_PLAIN = ("solver", "name", "language", "mode", "context", "variant", "tasks", "trials", "solved")


def as_json(value: object) -> str:
    return json.dumps(value, indent=2, default=_fields)


def _fields(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value) if field.compare}


def write_json(report: Report, out: TextIO) -> None:
    """The rows of `tasks` come last, a line each, so that they are never all in memory."""
    out.write(as_json(report).removesuffix("\n}") + ',\n  "tasks": [')
    for index, row in enumerate(report.tasks()):
        out.write(f"{',' * bool(index)}\n    {json.dumps(vars(row))}")
    out.write("\n  ]\n}\n")


def write_csv(report: Report, out: TextIO) -> None:
    ks = sorted({int(k) for group in report.groups for k in group.pass_at_k} | {1})
    metrics = [*METRICS, *(f"pass_at_{k}" for k in ks)]
    header = [*_PLAIN, "ungraded", "cost_usd"]
    header += [name + part for name in metrics for part in ("", "_low", "_high", "_n")]
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow([*header, *(f"outcome_{outcome}" for outcome in Outcome)])
    writer.writerows(map(_inert, _row(group, metrics)) for group in report.groups)


def _row(group: GroupFigures, metrics: list[str]) -> Iterator[object]:
    yield from (getattr(group, name) for name in (*_PLAIN, "ungraded", "cost_usd"))
    for name in metrics:
        estimate = group.estimates.get(name)
        yield from (estimate.value, *(estimate.ci95 or (None, None)), estimate.n) if estimate else (None,) * 4
    yield from (group.outcomes.get(outcome, 0) for outcome in Outcome)


def _inert(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula; a leading apostrophe makes it text."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return (
        f"'{text}"
        if text.startswith(("\t", "\n")) or text.lstrip().startswith(("=", "+", "-", "@"))
        else text
    )

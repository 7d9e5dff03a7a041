"""The options and the printing that commands share. Data goes to stdout and progress to stderr."""

import json
import sys
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from stumble.core.printable import printable


class TableFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


StoreOption = Annotated[
    Path | None, typer.Option("--store", metavar="DIR", help="The store.  [default: .stumble]")
]
FormatOption = Annotated[TableFormat, typer.Option("--format", help="How to print the result.")]
RunArgument = Annotated[str, typer.Argument(metavar="RUN", help="A run's id.")]


def say(line: str) -> None:
    print(printable(line), file=sys.stderr, flush=True)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2, default=str))


def print_json_lines(rows: Iterable[object]) -> None:
    for row in rows:
        print(json.dumps(row))


def dollars(amount: float | None) -> str:
    if amount is None:
        return "unknown"
    return f"${amount:,.2f}" if amount >= 0.1 or not amount else f"${amount:.4f}"

"""Finds the line of a field in TOML or JSON text, which neither parser reports."""

import json
import re
import tomllib
from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

Field = Sequence[str | int]

_STATEMENT = re.compile(r"""\s*(\[|[\w"'.\- ]+=)""")
_BETWEEN_VALUES = re.compile(r"[\s,:]*")


def existing_part(data: Any, field: Field) -> Field:
    """The longest start of `field` that `data` holds."""
    for depth, key in enumerate(field):
        in_table = isinstance(data, dict) and key in data
        in_array = isinstance(data, list) and isinstance(key, int) and key < len(data)
        if not (in_table or in_array):
            return field[:depth]
        data = data[key]
    return field


def toml_line(text: str, field: Field) -> int:
    """The line of the statement that makes `field` exist, found by parsing ever longer starts of the text."""
    lines = text.split("\n")
    starts = [number for number, line in enumerate(lines) if _STATEMENT.match(line)] + [len(lines)]

    def parsed_before(index: int) -> dict[str, Any] | None:
        try:
            return tomllib.loads("\n".join(lines[: starts[index]]))
        except tomllib.TOMLDecodeError:  # the cut fell inside a string or an array
            return None

    def holds_field(index: int) -> bool:
        data = next(data for i in range(index, len(starts)) if (data := parsed_before(i)) is not None)
        return len(existing_part(data, field)) == len(field)

    after = bisect_left(range(len(starts)), True, key=holds_field)
    return starts[max(after - 1, 0)] + 1


def json_line(text: str, field: Field) -> int:
    decoder = json.JSONDecoder()

    def skip(at: int) -> int:
        gap = _BETWEEN_VALUES.match(text, at)
        return gap.end() if gap else at

    at = skip(0)
    for wanted in field:
        at = skip(at + 1)
        if isinstance(wanted, int):
            for _ in range(wanted):
                at = skip(decoder.raw_decode(text, at)[1])
            continue
        while True:
            key, end = decoder.raw_decode(text, at)
            at = skip(end)
            if key == wanted:
                break
            at = skip(decoder.raw_decode(text, at)[1])
    return text.count("\n", 0, at) + 1

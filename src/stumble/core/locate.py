"""Finds the line of a field in TOML or JSON text, which neither parser reports."""

import json
import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any

Field = Sequence[str | int]

_STATEMENT = re.compile(r"""\s*(\[|[\w"'.\- ]+=)""")
_JSON_TOKEN = re.compile(r'"((?:[^"\\]|\\.)*+)(?:"(\s*:)?|\\?\Z)|[{}]', re.DOTALL)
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


def json_keys(text: str) -> Iterator[tuple[str, int, int]]:
    """Each key as it is written, with its offset and its object's. The text need not be whole or valid."""
    objects = []
    for token in _JSON_TOKEN.finditer(text):
        if token[0] == "{":
            objects.append(token.start())
        elif token[0] == "}":
            del objects[-1:]
        elif token[2] and objects:
            yield token[1], token.start(), objects[-1]


def first_keys(text: str) -> list[str]:
    """The keys of the first object in the text, which tell what kind of file it is."""
    start = text.find("{")
    return [key for key, _, owner in json_keys(text) if owner == start]


def repeated_key(text: str) -> tuple[str, int]:
    """The first key that an object holds twice, and its line. The text is valid JSON up to there."""
    seen = set()
    for written, at, owner in json_keys(text):
        key = json.loads(f'"{written}"')
        if (owner, key) in seen:
            return key, text.count("\n", 0, at) + 1
        seen.add((owner, key))
    raise ValueError("no key is repeated")

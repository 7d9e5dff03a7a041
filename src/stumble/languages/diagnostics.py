"""Reads a toolchain's output into diagnostics, as its manifest says."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from stumble.core.text import clip
from stumble.core.verdict import Diagnostic
from stumble.languages.manifest import Reader

_MAX_DIAGNOSTICS = 50
_MAX_MESSAGE = 2000
_JSON_START = re.compile(r"^[\[{]", re.MULTILINE)


@dataclass(frozen=True)
class Reading:
    diagnostics: tuple[Diagnostic, ...]
    ok: bool
    """Whether the output, apart from the exit code, says that the stage passed."""
    counts: dict[str, int]


def read_output(reader: Reader, output: str, stage: str) -> Reading:
    values = list(_json_values(output)) if reader.message or reader.ok or reader.counts else []
    found = list(_from_json(reader, values)) or list(_from_pattern(reader, output))
    diagnostics = tuple(dict.fromkeys(_diagnostic(*parts, stage) for parts in found))[:_MAX_DIAGNOSTICS]
    flags = [flag for value in values for flag in _at(value, reader.ok)] if reader.ok else [True]
    figures = {name: [n for v in values for n in _at(v, path)] for name, path in reader.counts.items()}
    counts = {name: sum(ns) for name, ns in figures.items() if ns and all(type(n) is int for n in ns)}
    return Reading(diagnostics, not diagnostics and bool(flags) and all(f is True for f in flags), counts)


def _diagnostic(code: Any, message: Any, line: Any, stage: str) -> Diagnostic:
    number = int(line) if re.fullmatch(r"[0-9]{1,9}", str(line)) else 0
    text = clip(str(message or code or "").strip(), _MAX_MESSAGE)
    return Diagnostic(None if code in (None, "") else str(code), text, number or None, stage)


def _from_pattern(reader: Reader, output: str) -> Iterator[tuple[Any, Any, Any]]:
    for match in re.finditer(reader.pattern, output, re.MULTILINE) if reader.pattern else ():
        groups = match.groupdict()
        yield groups.get("code"), groups["message"], groups.get("line")


def _from_json(reader: Reader, values: list[Any]) -> Iterator[tuple[Any, Any, Any]]:
    for found in (found for value in values for path in reader.items for found in _at(value, path)):
        for item in found if isinstance(found, list) else [found]:
            message = _first(item, reader.message)
            if message is not None and all(want in _at(item, path) for path, want in reader.where.items()):
                yield _first(item, reader.code), message, _first(item, reader.line)


def _json_values(output: str) -> Iterator[Any]:
    """Each JSON value that starts a line, which serves for one document and for JSON Lines alike."""
    decoder, at = json.JSONDecoder(), 0
    while start := _JSON_START.search(output, at):
        try:
            value, at = decoder.raw_decode(output, start.start())
        except (ValueError, RecursionError):
            at = start.end()
        else:
            yield value


def _first(item: Any, paths: Iterable[str]) -> Any:
    return next((value for path in paths for value in _at(item, path) if value not in (None, "", 0)), None)


def _at(value: Any, path: str) -> list[Any]:
    found = [value]
    for key in filter(None, path.split(".")):
        found = [child for parent in found for child in _children(parent, key)]
    return found


def _children(parent: Any, key: str) -> list[Any]:
    if isinstance(parent, dict):
        return list(parent.values()) if key == "*" else [parent[key]] if key in parent else []
    if isinstance(parent, list):
        return parent if key == "*" else parent[int(key) : int(key) + 1] if key.isdecimal() else []
    return []

"""What a driver prints, and how it is read back.

A driver prints `begin` on a line of its own, makes the call, and prints `returned`, the result and `end`.
The result is JSON of arrays and scalars, made easy to print in a language with few tools:

- a list, tuple or record is an array of its parts; an option is `[]` or `[x]`; unit is `[]`;
  a variant is `["Name", fields...]`;
- commas are optional;
- a string may stand unescaped between two `quote` marks, and a float may be `MANTISSApEXPONENT`;
- `!` and then any text tells of a result that is not of the stated type.
"""

import json
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from stumble.core.hashing import text_hash
from stumble.tasks.types import Type, TypeDef, conform, parse_type


@dataclass(frozen=True)
class Marks:
    begin: str
    returned: str
    raised: str
    """For a driver that catches errors, in place of `returned`. Any other just exits with a failure."""
    missing: str
    """In place of `begin`, then the reason and `end`: the solution lacks the function or a type."""
    end: str
    quote: str

    @classmethod
    def of(cls, code: str) -> "Marks":
        """Marks that the code cannot hold, since they hold its hash."""
        key = text_hash(code)[:12]
        return cls(*(f"<<{key}:{name}>>" for name in ("begin", "returned", "raised", "missing", "end", "q")))


@dataclass(frozen=True)
class Call:
    """What became of one call."""

    state: Literal["returned", "raised", "unfinished", "garbled"]
    printed: bytes
    text: bytes = b""
    """The result, or the error."""


def read_calls(stdout: bytes, marks: Marks) -> Iterator[Call]:
    """A driver that can keep cases apart may go on to the following ones, so there may be several."""
    endings = re.compile(f"({marks.returned}|{marks.raised})".encode())
    for section in stdout.split(f"{marks.begin}\n".encode())[1:]:
        printed, *rest = endings.split(section, maxsplit=1)
        if not rest:
            yield Call("unfinished", printed)
            continue
        text, end, _ = rest[1].partition(marks.end.encode())
        returned = rest[0] == marks.returned.encode()
        yield Call("garbled" if not end else "returned" if returned else "raised", printed, text)


def read_missing(stdout: bytes, marks: Marks) -> str | None:
    found = re.search(f"{marks.missing}(.*?){marks.end}", stdout.decode(errors="replace"), re.DOTALL)
    return found[1].strip() if found else None


def decode(data: bytes, marks: Marks, type_: Type, types: Mapping[str, TypeDef]) -> Any:
    """The result in the form of task files. Raises ValueError, with the result as it can best be shown."""
    text = data.decode(errors="surrogateescape").strip()
    try:
        return conform(_shaped(_parse(text, marks.quote), type_, types), type_, types)
    except (ValueError, OverflowError, RecursionError):
        shown = data.decode(errors="replace").strip().removeprefix("!").replace(marks.quote, '"')
        raise ValueError(shown.strip()) from None


def _parse(text: str, quote: str) -> Any:
    token = re.compile(rf'{quote}(.*?){quote}|"(?:[^"\\]|\\.)*+"|[\[\]]|[^\s,\[\]]+', re.DOTALL)
    stack: list[list[Any]] = [[]]
    for match in token.finditer(text):
        if match[0] == "[":
            stack[-1].append([])
            stack.append(stack[-1][-1])
        elif match[0] == "]" and len(stack) > 1:
            stack.pop()
        else:
            stack[-1].append(_scalar(match[0]) if match[1] is None else match[1])
    if len(stack) > 1 or len(stack[0]) != 1:
        raise ValueError(text)
    return stack[0][0]


def _scalar(word: str) -> Any:
    if word.startswith('"'):
        return json.loads(word, strict=False)
    if word.lower() in ("true", "false"):
        return word.lower() == "true"
    if binary := re.fullmatch(r"(-?\d+)p(-?\d+)", word):
        return math.ldexp(int(binary[1]), int(binary[2]))
    return int(word) if re.fullmatch(r"-?\d+", word) else float(word)


def _shaped(value: Any, type_: Type, types: Mapping[str, TypeDef]) -> Any:
    def each(values: list[Any], fields: dict[str, str]) -> list[Any]:
        return [_shaped(v, parse_type(t), types) for v, t in zip(values, fields.values(), strict=True)]

    definition = types.get(type_.name)
    match type_.name, value:
        case "list", list():
            return [_shaped(item, type_.args[0], types) for item in value]
        case "tuple", list():
            return [_shaped(item, arg, types) for item, arg in zip(value, type_.args, strict=True)]
        case "option", []:
            return "none"
        case "option", [inner]:
            return {"some": _shaped(inner, type_.args[0], types)}
        case _, list() if definition and definition.fields:
            return dict(zip(definition.fields, each(value, definition.fields), strict=True))
        case _, [str(name), *parts] if definition and definition.variants and name in definition.variants:
            return {name: each(parts, definition.variants[name])}
    if definition or type_.args:
        raise ValueError(value)
    return value

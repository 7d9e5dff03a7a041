"""The language-neutral types of function tasks, and the one way their values are written.

A value is JSON data: a list or tuple is an array, a record is a table, an option is `"none"` or
`{some = x}`, and a variant is `"Leaf"` or `{Node = [fields in order]}`. Task files, generators and
drivers' output all use this form.
"""

import math
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from pydantic import model_validator

from stumble.core.documents import Format
from stumble.core.errors import nearest

SCALARS = ("int", "float", "bool", "string", "unit")
CONTAINERS = ("list", "option", "tuple")
INT_RANGE = range(-(2**63), 2**63)
_MAX_TYPE_LENGTH = 300

_TOKEN = re.compile(r"\w+|\S")


@dataclass(frozen=True)
class Type:
    name: str
    """A scalar, a container, or one of the task's own types."""
    args: tuple["Type", ...] = ()

    def __str__(self) -> str:
        return self.name + (f"<{', '.join(map(str, self.args))}>" if self.args else "")


class TypeDef(Format):
    """A record or a variant type. Either may refer to itself."""

    fields: dict[str, str] | None = None
    """A record's fields and their types, in order."""
    variants: dict[str, dict[str, str]] | None = None
    """A variant type's constructors, each with its fields and their types, in order."""

    @model_validator(mode="after")
    def _one_of_the_two(self) -> Self:
        if bool(self.fields) == bool(self.variants):
            raise ValueError('give either fields = { x = "int" } or variants = { Leaf = {}, ... }')
        return self


@cache
def parse_type(text: str) -> Type:
    """Read `list<tuple<int, Tree>>`. Raises ValueError with the cure."""
    malformed = ValueError(
        f"{text!r:.80} is not a type; write one like int, list<string> or tuple<int, bool>"
    )
    if len(text) > _MAX_TYPE_LENGTH:
        raise malformed
    tokens = _TOKEN.findall(text)[::-1]

    def take(token: str) -> bool:
        return bool(tokens) and tokens[-1] == token and bool(tokens.pop())

    def read() -> Type:
        if not tokens or not tokens[-1].isidentifier():
            raise malformed
        name, args = tokens.pop(), []
        if take("<"):
            args.append(read())
            while take(","):
                args.append(read())
            if not take(">"):
                raise malformed
        if not (len(args) > 1 if name == "tuple" else len(args) == (name in CONTAINERS)):
            raise malformed
        if name == "option" and args[0].name in ("option", "unit"):
            raise ValueError(f"many languages cannot tell apart the values of {text!r}; use a variant type")
        return Type(name, tuple(args))

    parsed = read()
    if tokens:
        raise malformed
    return parsed


def check_names(type_: Type, defined: Collection[str]) -> None:
    known = (*SCALARS, *CONTAINERS, *defined)
    if type_.name not in known:
        match = nearest(type_.name, known)
        raise ValueError(f"unknown type {type_.name!r}; write {match!r}, or define [types.{type_.name}]")
    for arg in type_.args:
        check_names(arg, defined)


def conform(value: Any, type_: Type, types: Mapping[str, TypeDef]) -> Any:
    """The value in its one canonical form. Raises ValueError if it is not of the type."""

    def each(values: list[Any], field_types: Collection[str]) -> list[Any]:
        return [conform(v, parse_type(t), types) for v, t in zip(values, field_types, strict=True)]

    match type_.name, value:
        case "int", int() if not isinstance(value, bool) and value in INT_RANGE:
            return value
        case "float", int() | float() if not isinstance(value, bool) and abs(value) <= 1.7976931348623157e308:
            return float(value)
        case ("bool", bool()) | ("string", str()) | ("option", "none"):
            return value
        case "unit", None | []:
            return []
        case "list", list():
            return [conform(item, type_.args[0], types) for item in value]
        case "tuple", list() if len(value) == len(type_.args):
            return [conform(item, arg, types) for item, arg in zip(value, type_.args, strict=True)]
        case "option", {"some": inner} if len(value) == 1:
            return {"some": conform(inner, type_.args[0], types)}
    definition = types.get(type_.name)
    if definition and (fields := definition.fields) and isinstance(value, dict) and set(value) == set(fields):
        return dict(zip(fields, each([value[name] for name in fields], fields.values()), strict=True))
    for name, fields in ((definition and definition.variants) or {}).items():
        if not fields and value in (name, {name: []}):
            return name
        values = value.get(name) if isinstance(value, dict) and len(value) == 1 else None
        if isinstance(values, list) and len(values) == len(fields):
            return {name: each(values, fields.values())}
    raise ValueError(f"{value!r:.80} is not of type {type_}; write {_spelling(type_, types)}")


def _spelling(type_: Type, types: Mapping[str, TypeDef]) -> str:
    if definition := types.get(type_.name):
        if definition.fields:
            return "{ " + ", ".join(f"{name} = ..." for name in definition.fields) + " }"
        return " or ".join(
            f"{{ {name} = [{', '.join(fields)}] }}" if fields else f'"{name}"'
            for name, fields in (definition.variants or {}).items()
        )
    return {
        "int": "a whole number within 64 bits",
        "float": "a finite number",
        "bool": "true or false",
        "string": "text in quotes",
        "unit": "[]",
        "list": "an array",
        "tuple": f"an array of {len(type_.args)} values",
        "option": '"none" or { some = ... }',
    }[type_.name]


def same_value(got: Any, expected: Any, tolerance: float) -> bool:
    """Whether two canonical values are equal, floats within an absolute or relative `tolerance`."""
    if type(got) is not type(expected):
        return False
    if isinstance(expected, float):
        return math.isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance)
    if isinstance(expected, list):
        return len(got) == len(expected) and all(
            same_value(a, b, tolerance) for a, b in zip(got, expected, strict=True)
        )
    if isinstance(expected, dict):
        return got.keys() == expected.keys() and all(same_value(got[k], expected[k], tolerance) for k in got)
    return bool(got == expected)

"""VeraBench's signatures, data types and values, in our language-neutral terms."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from pydantic import model_validator

from stumble.core.documents import MAX_NESTING, OpenFormat
from stumble.tasks.function import Name, TypeName
from stumble.tasks.types import CONTAINERS, SCALARS, Type, parse_type

_BUILT_IN = {
    "Int": "int",
    "Nat": "int",
    "Float64": "float",
    "Bool": "bool",
    "String": "string",
    "Unit": "unit",
}
_GENERIC = {"Array": "list", "Option": "option", "Tuple": "tuple"}
_SIGNATURE = re.compile(r"\bfn\s+\w+\s*\((.*)->(.*)\)\s*", re.DOTALL)
_BOOLS = {"1": True, "true": True, "0": False, "false": False}


class _Constructor(OpenFormat):
    name: TypeName
    args: tuple[str, ...] = ()
    fields: tuple[Name, ...] = ()

    @property
    def typed_fields(self) -> dict[str, str]:
        named = len(set(self.fields)) == len(self.args)
        names = self.fields if named else [f"field{n + 1}" for n in range(len(self.args))]
        return {name: _neutral(arg) for name, arg in zip(names, self.args, strict=False)}


class DataType(OpenFormat):
    type: TypeName
    constructors: tuple[_Constructor, ...]
    form: str = "tagged"
    """With `list`, its values are written as arrays, to be built with `cons` and `empty`."""
    empty: str = "Nil"
    cons: str = "Cons"

    @model_validator(mode="after")
    def _has_types(self) -> Self:
        for constructor in self.constructors:
            for text in constructor.typed_fields.values():
                parse_type(text)
        return self

    @property
    def variants(self) -> dict[str, dict[str, str]]:
        return {constructor.name: constructor.typed_fields for constructor in self.constructors}

    @property
    def optional(self) -> str | None:
        """What it holds, if it is an option by another name. `None` cannot name a constructor everywhere."""
        held = {constructor.name: constructor.args for constructor in self.constructors}
        is_option = held.keys() == {"None", "Some"} and not held["None"] and len(held["Some"]) == 1
        return held["Some"][0] if is_option else None


@dataclass(frozen=True)
class Signature:
    params: tuple[Type, ...]
    returns: Type
    data: dict[str, DataType]

    @property
    def prints(self) -> bool:
        """Whether a case expects what is printed, there being no result."""
        return self.returns.name == "unit"

    @property
    def types(self) -> dict[str, Any]:
        defined = () if self.undefined else self.data.items()
        return {name: {"variants": data.variants} for name, data in defined if not data.optional}

    @property
    def undefined(self) -> list[str]:
        """The types that only the description speaks of."""
        used = re.findall(r"\w+", " ".join(map(str, (*self.params, self.returns))))
        return [name for name in used if name not in (*SCALARS, *CONTAINERS, *self.data)]

    def restated(self, text: str) -> str:
        return _with_options(text, list(self.data.values()))

    def value(self, written: Any, type_: Type) -> Any:
        """The value as our task files write it. One that is not of the type is left for them to refuse."""
        data = self.data.get(type_.name)
        match type_.name, written:
            case "bool", _:
                return _BOOLS.get(str(written).lower(), written)
            case "list", list():
                return [self.value(item, type_.args[0]) for item in written]
            case "option", {"None": []}:
                return "none"
            case "option", {"Some": [item]}:
                return {"some": self.value(item, type_.args[0])}
            case _, list() if data and data.form == "list" and len(written) < MAX_NESTING // 2:
                first = {data.cons: [written[0], written[1:]]} if written else {data.empty: []}
                return self.value(first, type_)
            case _, dict() if data and len(written) == 1:
                ((name, items),) = written.items()
                fields = data.variants.get(name, {}).values()
                if isinstance(items, list) and len(items) == len(fields):
                    return {name: list(map(self.value, items, map(parse_type, fields)))}
        return written


def read_signature(text: str, data: Sequence[DataType]) -> Signature:
    """Raises ValueError with the cure."""
    found = _SIGNATURE.search(_with_options(text, data))
    if found is None:
        raise ValueError("is not a signature; write one like public fn add(@Int, @Int -> @Int)")
    written = [part.strip(", \n") for part in found[1].split("@")]
    params = tuple(parse_type(_neutral(part)) for part in written if part not in ("", "Unit"))
    return Signature(params, parse_type(_neutral(found[2].strip("@ \n"))), {each.type: each for each in data})


def _with_options(text: str, data: Sequence[DataType]) -> str:
    for each in data:
        if held := each.optional:
            text = re.sub(rf"@{each.type}\b(?!<)", f"@Option<{held}>", text)
    return text


def _neutral(text: str) -> str:
    return re.sub(r"(\w+)(<?)", lambda m: (_GENERIC if m[2] else _BUILT_IN).get(m[1], m[1]) + m[2], text)

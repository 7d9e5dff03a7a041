"""A function task's types and values, in the form that driver templates walk."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from stumble.tasks.function import FunctionTask
from stumble.tasks.types import Type, parse_type


@dataclass(eq=False)
class Shape:
    """A type. One that refers to itself holds itself, so templates stop at a `record` or `variant`."""

    kind: str
    """`int`, `float`, `bool`, `string`, `unit`, `list`, `option`, `tuple`, `record` or `variant`."""
    name: str
    id: int
    """Unique in the task, for naming a helper function."""
    args: list["Shape"] = field(default_factory=list)
    constructors: list["Constructor"] = field(default_factory=list, repr=False)
    """A record has one, of its own name."""


@dataclass(frozen=True)
class Slot:
    """A parameter or a field."""

    name: str
    type: Shape


@dataclass(frozen=True)
class Constructor:
    name: str
    fields: list[Slot]


@dataclass(frozen=True)
class Value:
    type: Shape
    value: Any = None
    """A scalar's own value."""
    items: tuple["Value", ...] = ()
    """What a container or a constructor holds, in order. An option holds one item or none."""
    constructor: Constructor | None = None

    @property
    def kind(self) -> str:
        return self.type.kind


class Shapes:
    """The types of one task."""

    def __init__(self, task: FunctionTask, reserved: Iterable[str] = ()) -> None:
        self._task = task
        self._reserved = set(reserved)
        self._known: dict[Type, Shape] = {}
        self.params = self._slots(task.function.params)
        self.returns = self._shape(task.function.return_type)
        self.types = [self._shape(Type(name)) for name in task.types]
        self.all = list(self._known.values())

    def _slots(self, written: dict[str, str]) -> list[Slot]:
        return [
            Slot(f"{name}_" if name in self._reserved else name, self._shape(parse_type(text)))
            for name, text in written.items()
        ]

    def _shape(self, type_: Type) -> Shape:
        if type_ in self._known:
            return self._known[type_]
        definition = self._task.types.get(type_.name)
        kind = type_.name if definition is None else "record" if definition.fields else "variant"
        shape = self._known[type_] = Shape(kind, type_.name, len(self._known))
        shape.args = [self._shape(arg) for arg in type_.args]
        if definition:
            variants = definition.variants or {type_.name: definition.fields or {}}
            shape.constructors = [Constructor(name, self._slots(fields)) for name, fields in variants.items()]
        return shape

    def arguments(self, args: Iterable[Any]) -> list[Value]:
        return [typed(arg, param.type) for arg, param in zip(args, self.params, strict=True)]


def typed(value: Any, shape: Shape) -> Value:
    """A value in the form of task files, with its type at every level."""
    if shape.kind == "list":
        return Value(shape, items=tuple(typed(item, shape.args[0]) for item in value))
    if shape.kind == "tuple":
        return Value(shape, items=tuple(map(typed, value, shape.args)))
    if shape.kind == "option":
        return Value(shape, items=() if value == "none" else (typed(value["some"], shape.args[0]),))
    if not shape.constructors:
        return Value(shape, value)
    if shape.kind == "record":
        name, parts = shape.name, list(value.values())
    else:
        name, parts = (value, []) if isinstance(value, str) else next(iter(value.items()))
    constructor = next(each for each in shape.constructors if each.name == name)
    items = tuple(typed(part, slot.type) for part, slot in zip(parts, constructor.fields, strict=True))
    return Value(shape, items=items, constructor=constructor)


def placeholder(shape: Shape, within: tuple[Shape, ...] = ()) -> Value | None:
    """A value of the type that belongs to no case. None if the type has no finite value."""
    if shape in within:
        return None
    choices: Sequence[Constructor | None] = shape.constructors or (None,)
    for constructor in choices:
        parts = [slot.type for slot in constructor.fields] if constructor else shape.args
        items = [placeholder(part, (*within, shape)) for part in parts]
        found = tuple(item for item in items if item)
        if len(found) == len(items) or shape.kind in ("list", "option"):
            scalar = {"int": 1, "float": 1.5, "bool": True, "string": "a"}.get(shape.kind)
            return Value(shape, scalar, found, constructor)
    return None


def reachable(roots: Iterable[Shape]) -> list[Shape]:
    """The types, and all that they are made of."""
    found = list(dict.fromkeys(roots))
    for shape in found:
        parts = [*shape.args, *(slot.type for each in shape.constructors for slot in each.fields)]
        found += [part for part in dict.fromkeys(parts) if part not in found]
    return found


def integers(value: Any) -> Iterator[int]:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from integers(item)
    elif isinstance(value, int):
        yield value

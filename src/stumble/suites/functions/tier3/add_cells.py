from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Blank:
    pass


@dataclass
class Amount:
    value: int


@dataclass
class Flag:
    on: bool


@dataclass
class Label:
    text: str


@dataclass
class Fault:
    cause: str


Cell = Blank | Amount | Flag | Label | Fault


def shown(cell: Amount | Flag | Label) -> str:
    match cell:
        case Amount(value):
            return str(value)
        case Flag(on):
            return "yes" if on else "no"
        case Label(text):
            return text


def add_cells(left: Cell, right: Cell) -> Cell:
    match left, right:
        case (Fault(), _) | (_, Blank()):
            return left
        case (_, Fault()) | (Blank(), _):
            return right
        case Amount(a), Amount(b):
            return Amount(a + b)
        case Flag(a), Flag(b):
            return Flag(a or b)
        case (Label(), _) | (_, Label()):
            return Label(shown(left) + shown(right))
        case _:
            return Fault("mismatch")

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Sym:
    name: str


@dataclass
class Plus:
    left: Formula
    right: Formula


@dataclass
class Minus:
    left: Formula
    right: Formula


@dataclass
class Times:
    left: Formula
    right: Formula


@dataclass
class Power:
    left: Formula
    right: Formula


Formula = Sym | Plus | Minus | Times | Power

OPERATORS = {Plus: ("+", 1), Minus: ("-", 1), Times: ("*", 2), Power: ("^", 3)}


def render(formula: Formula, weakest_bare: int) -> str:
    if isinstance(formula, Sym):
        return formula.name
    sign, level = OPERATORS[type(formula)]
    left, right = (level + 1, level) if sign == "^" else (level, level + 1)
    text = render(formula.left, left) + sign + render(formula.right, right)
    return text if level >= weakest_bare else f"({text})"


def render_formula(formula: Formula) -> str:
    return render(formula, 1)

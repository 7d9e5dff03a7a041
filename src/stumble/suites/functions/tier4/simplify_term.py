from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Lit:
    value: int


@dataclass
class Sym:
    name: str


@dataclass
class Plus:
    left: Term
    right: Term


@dataclass
class Times:
    left: Term
    right: Term


Term = Lit | Sym | Plus | Times


def plus(left: Term, right: Term) -> Term:
    match left, right:
        case Lit(a), Lit(b):
            return Lit(a + b)
        case (Lit(0), other) | (other, Lit(0)):
            return other
        case _:
            return Plus(left, right)


def times(left: Term, right: Term) -> Term:
    match left, right:
        case Lit(a), Lit(b):
            return Lit(a * b)
        case (Lit(0), _) | (_, Lit(0)):
            return Lit(0)
        case (Lit(1), other) | (other, Lit(1)):
            return other
        case _:
            return Times(left, right)


def simplify_term(term: Term) -> Term:
    match term:
        case Plus(left, right):
            return plus(simplify_term(left), simplify_term(right))
        case Times(left, right):
            return times(simplify_term(left), simplify_term(right))
        case _:
            return term

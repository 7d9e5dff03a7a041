from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Atom:
    name: str


@dataclass
class Negated:
    inner: Claim


@dataclass
class Conj:
    left: Claim
    right: Claim


@dataclass
class Disj:
    left: Claim
    right: Claim


@dataclass
class Implies:
    left: Claim
    right: Claim


Claim = Atom | Negated | Conj | Disj | Implies


def rewrite(claim: Claim, negate: bool) -> Claim:
    conj, disj = (Disj, Conj) if negate else (Conj, Disj)
    match claim:
        case Atom():
            return Negated(claim) if negate else claim
        case Negated(inner):
            return rewrite(inner, not negate)
        case Conj(left, right):
            return conj(rewrite(left, negate), rewrite(right, negate))
        case Disj(left, right):
            return disj(rewrite(left, negate), rewrite(right, negate))
        case Implies(left, right):
            return disj(rewrite(left, not negate), rewrite(right, negate))


def push_negations(claim: Claim) -> Claim:
    return rewrite(claim, negate=False)

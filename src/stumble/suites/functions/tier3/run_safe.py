from __future__ import annotations

from dataclasses import dataclass
from functools import reduce


@dataclass
class Unlocked:
    pass


@dataclass
class Locked:
    code: int
    failures: int


@dataclass
class Frozen:
    code: int
    seconds: int


Safe = Unlocked | Locked | Frozen


@dataclass
class LockWith:
    code: int


@dataclass
class Enter:
    code: int


@dataclass
class Elapse:
    seconds: int


Action = LockWith | Enter | Elapse


def step(safe: Safe, action: Action) -> Safe:
    match safe, action:
        case Unlocked(), LockWith(code):
            return Locked(code, 0)
        case Locked(code, _), Enter(tried) if tried == code:
            return Unlocked()
        case Locked(code, failures), Enter():
            return Locked(code, failures + 1) if failures < 2 else Frozen(code, 30)
        case Locked(code, _), Elapse(seconds) if seconds >= 60:
            return Locked(code, 0)
        case Frozen(code, left), Elapse(seconds):
            return Frozen(code, left - seconds) if seconds < left else Locked(code, 2)
        case _:
            return safe


def run_safe(start: Safe, actions: list[Action]) -> Safe:
    return reduce(step, actions, start)

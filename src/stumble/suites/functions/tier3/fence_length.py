from __future__ import annotations

import math
from dataclasses import dataclass


@dataclass
class Round:
    radius: float


@dataclass
class Oblong:
    width: float
    depth: float


@dataclass
class Corner:
    base: float
    height: float


@dataclass
class Wedge:
    radius: float
    degrees: float


Plot = Round | Oblong | Corner | Wedge


def perimeter(plot: Plot) -> float:
    match plot:
        case Round(radius):
            return math.tau * radius
        case Oblong(width, depth):
            return 2 * (width + depth)
        case Corner(base, height):
            return base + height + math.hypot(base, height)
        case Wedge(radius, degrees):
            return radius * (2 + math.radians(degrees))


def fence_length(plots: list[Plot]) -> float:
    return math.fsum(map(perimeter, plots))

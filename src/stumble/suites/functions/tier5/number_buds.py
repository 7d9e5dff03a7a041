from __future__ import annotations

from collections import Counter
from dataclasses import dataclass


@dataclass
class Bud:
    name: str


@dataclass
class Split:
    left: Plant
    right: Plant


Plant = Bud | Split


def numbered(plant: Plant, seen: Counter[str]) -> Plant:
    if isinstance(plant, Split):
        return Split(numbered(plant.left, seen), numbered(plant.right, seen))
    if not plant.name or "#" in plant.name:
        raise ValueError(f"bad name {plant.name!r}")
    seen[plant.name] += 1
    return Bud(f"{plant.name}#{seen[plant.name]}")


def number_buds(plant: Plant) -> Plant:
    return numbered(plant, Counter())

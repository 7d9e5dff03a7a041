from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Region:
    x: int
    y: int
    width: int
    height: int


def shared_region(first: Region, second: Region) -> Region | None:
    x, y = max(first.x, second.x), max(first.y, second.y)
    width = min(first.x + first.width, second.x + second.width) - x
    height = min(first.y + first.height, second.y + second.height) - y
    return Region(x, y, width, height) if width > 0 and height > 0 else None

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean


@dataclass
class Summary:
    lowest: float
    highest: float
    mean: float
    longest_gap: int


def summarise_readings(readings: list[float | None]) -> Summary | None:
    present = {position: value for position, value in enumerate(readings) if value is not None}
    if not present:
        return None
    values = present.values()
    gap = max((after - before - 1 for before, after in pairwise(present)), default=0)
    return Summary(min(values), max(values), fmean(values), gap)

from __future__ import annotations

from calendar import monthrange
from dataclasses import dataclass


@dataclass
class CivilDate:
    year: int
    month: int
    day: int


def add_months(start: CivilDate, months: int) -> CivilDate:
    year, index = divmod(start.year * 12 + start.month - 1 + months, 12)
    _, last_day = monthrange(year, index + 1)
    return CivilDate(year, index + 1, min(start.day, last_day))

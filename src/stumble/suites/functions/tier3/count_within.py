from __future__ import annotations

import math
from dataclasses import dataclass


@dataclass
class Unbounded:
    pass


@dataclass
class Inclusive:
    limit: float


@dataclass
class Exclusive:
    limit: float


Bound = Unbounded | Inclusive | Exclusive


def count_within(lower: Bound, upper: Bound) -> int | None:
    if isinstance(lower, Unbounded) or isinstance(upper, Unbounded):
        return None
    first = math.ceil(lower.limit) if isinstance(lower, Inclusive) else math.floor(lower.limit) + 1
    last = math.floor(upper.limit) if isinstance(upper, Inclusive) else math.ceil(upper.limit) - 1
    return max(last - first + 1, 0)

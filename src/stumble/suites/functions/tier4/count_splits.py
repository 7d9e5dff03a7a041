from functools import cache


@cache
def count_splits(total: int, parts: int, largest: int) -> int:
    if parts == 0:
        return int(total == 0)
    return sum(count_splits(total - top, parts - 1, top - 1) for top in range(1, min(largest, total) + 1))

def absolute_gap(a: int, b: int) -> int:
    return abs(a - b)

def multiples_between(low: int, high: int, step: int) -> int:
    return max(high // step - (low - 1) // step, 0)

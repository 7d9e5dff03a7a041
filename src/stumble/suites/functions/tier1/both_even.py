def both_even(a: int, b: int) -> bool:
    return a % 2 == 0 and b % 2 == 0

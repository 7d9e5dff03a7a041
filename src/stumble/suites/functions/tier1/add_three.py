def add_three(a: int, b: int, c: int) -> int:
    return a + b + c

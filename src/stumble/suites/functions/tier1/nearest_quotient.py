def nearest_quotient(dividend: int, divisor: int) -> int:
    quotient, remainder = divmod(dividend, divisor)
    if 2 * remainder == divisor:
        return quotient + quotient % 2
    return quotient + (2 * remainder > divisor)

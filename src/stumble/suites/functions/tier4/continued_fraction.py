def continued_fraction(numerator: int, denominator: int) -> list[int]:
    whole, left = divmod(numerator, denominator)
    return [whole, *continued_fraction(denominator, left)] if left else [whole]

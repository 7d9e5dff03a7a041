def working_days(first: int, span: int) -> int:
    weeks, rest = divmod(span, 7)
    return weeks * 5 + sum((first + offset) % 7 < 5 for offset in range(rest))

def clock_shift(hour: int, minute: int, shift: int) -> tuple[int, int]:
    return divmod((hour * 60 + minute + shift) % 1440, 60)

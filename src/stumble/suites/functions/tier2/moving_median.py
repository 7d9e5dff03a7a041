from statistics import median


def moving_median(values: list[float], width: int) -> list[float]:
    return [median(values[start : start + width]) for start in range(len(values) - width + 1)]

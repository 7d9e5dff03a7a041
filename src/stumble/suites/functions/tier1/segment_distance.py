import math


def segment_distance(x: float, y: float, end_x: float, end_y: float) -> float:
    squared = end_x * end_x + end_y * end_y
    along = min(max((x * end_x + y * end_y) / squared, 0), 1) if squared else 0
    return math.hypot(x - along * end_x, y - along * end_y)

def rotate_grid(grid: list[list[int]], turns: int) -> list[list[int]]:
    for _ in range(turns % 4):
        grid = [list(column) for column in zip(*reversed(grid), strict=True)]
    return grid

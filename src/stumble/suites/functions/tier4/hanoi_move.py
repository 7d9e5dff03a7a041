def find(discs: int, move: int, source: int, spare: int, target: int) -> tuple[int, int, int]:
    middle = 2 ** (discs - 1)
    if move == middle:
        return discs, source, target
    if move < middle:
        return find(discs - 1, move, source, target, spare)
    return find(discs - 1, move - middle, spare, source, target)


def hanoi_move(discs: int, move: int) -> tuple[int, int, int]:
    return find(discs, move, 1, 2, 3)

def find(discs: int, turn: int, source: int, spare: int, target: int) -> tuple[int, int, int]:
    middle = 2 ** (discs - 1)
    if turn == middle:
        return discs, source, target
    if turn < middle:
        return find(discs - 1, turn, source, target, spare)
    return find(discs - 1, turn - middle, spare, source, target)


def hanoi_move(discs: int, turn: int) -> tuple[int, int, int]:
    return find(discs, turn, 1, 2, 3)

from table_layout import solve


def word(rng):
    return "".join(rng.choices("abcdefgh-", k=rng.choice([1, 1, 1, 2, 2, 3, 3, 4, 5, 9])))


def make(rng, size):
    for _ in range(6 if size < 4 else 3):
        rows = rng.randint(1, 6)
        yield f"table {size} {rows} {rng.randint(size + 2, 16 if size < 4 else 13)}"
        for _ in range(rng.randint(size * rows // 3, size * rows * 2 // 3 + 1)):
            words = [word(rng) for _ in range(rng.choice([0, 1, 1, 2, 3, 5, 8]))]
            spans = rng.choices([1, 1, 1, 2, 2, 3], k=2)
            yield " ".join([f"cell {spans[0]} {spans[1]} {rng.choice('lrcjj')}", *words])


def cases(rng):
    for size in (1, 2, 2, 3, 3, 3, 4, 4):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

from ranked_count import solve


def make(rng, size):
    names = "ABCDEFGHI"[:size]
    for _ in range(6):
        seats = rng.randint(1, size - 1)
        yield f"election {size} {seats}"
        fair = rng.sample(names, seats)
        for _ in range(rng.randint(0, 4)):
            group = rng.sample(names, rng.randint(2, size - 1))
            inside = sum(name in fair for name in group) + (rng.random() < 0.12)
            yield f"limit {''.join(group)} {max(0, inside - rng.randint(0, 1))} {inside + rng.randint(0, 1)}"
        most, equal = rng.choice([(1, 0), (2, 0.1), (3, 0.3), (1000, 0.3)])
        for _ in range(rng.randint(size, 3 * size)):
            first, *rest = rng.sample(names, rng.choice([1, 2, rng.randint(1, size), size]))
            ranking = first + "".join(">" * (rng.random() >= equal) + name for name in rest)
            yield f"ballot {rng.randint(1, most)} {ranking}"


def cases(rng):
    for size in (3, 4, 5, 6, 7, 8, 8, 9, 9):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

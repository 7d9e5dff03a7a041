from route_table import solve


def make(rng, size):
    hops = "abcd"[: rng.randint(2, 4)]
    top = 2**size - 1
    yield f"{size} {len(hops)}"
    yield " ".join(rng.choices(rng.choice(["1", "12", "1123", "1259"]), k=len(hops)))
    for turn in range(9 if size < 10 else 3):
        if turn == 1:
            yield f"add 0 {top} {rng.choice(hops)}"
        for _ in range(rng.randint(2, 4)):
            low = rng.randint(0, top)
            high = min(top, low + rng.randint(0, top >> rng.randint(0, 3)))
            outcomes = "".join(rng.sample(hops + "-", rng.choice([1, 1, 2, 2, 3])))
            yield f"{rng.choice(['set', 'set', 'add', 'ban'])} {low} {high} {outcomes}"
        yield "table"


def cases(rng):
    for size in (2, 3, 4, 5, 6, 7, 9, 33, 40):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

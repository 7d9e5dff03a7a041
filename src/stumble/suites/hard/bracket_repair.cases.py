from bracket_repair import solve


def make(rng, size):
    if size % 3 == 0:
        yield f"1 {rng.randint(5, 9)} {rng.randint(5, 9)}"
        a, b, c = rng.sample("([{", 3)
        inside = {a: b, b: c, c: "x" + rng.choice(["", a])}
        yield " ".join([a, *(inside[opener] for opener in "([{")])
    else:
        yield rng.choice(["1 1 1", "1 1 2", "2 2 3"]) if size % 2 else " ".join(rng.choices("12345", k=3))
        words = ["".join(rng.sample("([{x", rng.randint(2, 4))) for _ in range(4)]
        if size == 8:
            words[rng.randint(1, 3)] = "-"
        yield " ".join(words)
    for _ in range(1 if size > 12 else 8):
        yield "".join(rng.choices("()[]{}x", k=rng.randint(size - 3, size)))


def cases(rng):
    for size in (4, 5, 6, 7, 8, 9, 11, 22):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

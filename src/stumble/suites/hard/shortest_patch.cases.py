from shortest_patch import solve

WORDS = ["a", "b", "c", "do", "end", "return", "continue", "A", "Fn", "Class"]


def make(rng, size):
    for _ in range(10 if size < 13 else 90 // size):
        words = rng.sample(WORDS, rng.randint(2, 7))
        old = rng.choices(words, k=rng.randint(size - 3, size))
        new = list(old)
        for _ in range(rng.randint(1, 2 + size // 9)):
            at = rng.randint(0, len(new))
            new[at : at + rng.randint(0, 2)] = rng.choices(words, k=rng.randint(0, 2))
        yield f"{rng.randint(0, 3)} {rng.randint(0, 3)} {rng.randint(0, 6)}"
        yield " ".join(["old", *old])
        yield " ".join(["new", *new])


def cases(rng):
    for size in (3, 5, 7, 9, 12, 15, 20, 38):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

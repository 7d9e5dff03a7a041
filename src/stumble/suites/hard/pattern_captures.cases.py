from pattern_captures import solve


def repeat(rng):
    low = rng.randint(0, 3)
    return rng.choice(["*", "*", "+", "?", f"{{{low},{low + rng.randint(0, 2)}}}"]) + "~" * (
        rng.random() < 0.35
    )


def factor(rng, depth):
    if depth and rng.random() < 0.65:
        opener, closer = rng.choice(["<>", "<>", "<>", "()"])
        atom = opener + choice(rng, depth - 1) + closer
    else:
        atom = rng.choice("aaaabbb....-^$%")
    repeats = [repeat(rng) for _ in range(rng.choice([0, 0, 0, 1, 1, 1, 1, 2] if depth else [0, 1]))]
    return "!" * rng.choice([0] * 16 + [1, 1, 2]) + atom + "".join(repeats)


def choice(rng, depth):
    def sequence():
        return "".join(factor(rng, depth) for _ in range(rng.choice([0, 1, 1, 1, 1, 2, 2, 3])))

    return sequence() + "".join(rng.choice("||&") + sequence() for _ in range(rng.choice([0, 0, 0, 1, 1, 2])))


def make(rng, size):
    for _ in range(26 if size < 40 else 4):
        pattern = ""
        while "<" not in pattern or len(pattern) > min(80, 12 + 6 * size):
            pattern = choice(rng, rng.randint(1, 2))
        subject = "".join(rng.choices("aaaabb-", k=rng.randint(size - 2, size)))
        yield f'{pattern} "{subject}"'


def cases(rng):
    for size in (2, 3, 4, 5, 7, 9, 12, 40):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

from terminal_reflow import solve


def make(rng, size):
    width, height = rng.randint(2, 9), rng.randint(2, 6)
    yield f"{width} {height}"
    for turn in range(size):
        roll = rng.random()
        if roll < 0.33:
            yield "text " + "".join(rng.choices("abcdefghKLMNPQ", k=rng.randint(1, width + 2)))
        elif roll < 0.41:
            yield "line"
        elif roll < 0.58:
            yield f"goto {rng.randint(0, height)} {rng.randint(0, width)}"
        elif roll < 0.64:
            yield f"region {rng.randint(0, 2)} {rng.randint(1, height)}"
        elif roll < 0.83:
            yield f"{rng.choice(['erase', 'insert', 'delete'])} {rng.choice([0, 1, 1, 2, 3, width])}"
        elif roll < 0.88:
            yield "open"
        else:
            width, height = rng.choice([2, 3, 4, 5, 6, 7, 9, 20]), rng.randint(1, 8)
            yield f"resize {width} {height}"
        if turn % 3 == 2:
            yield "show"
    yield "show"


def cases(rng):
    for size in (10, 30, 60, 100, 150, 200, 260, 297):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

from page_breaks import solve


def make(rng, size):
    for _ in range(min(8, 90 // size)):
        height = rng.randint(4 if size < 12 else 6, 12)
        yield f"book {height} {rng.choice([0, 1, 2, 3, 5, 9])}"
        left, figures = size, 0
        for _ in range(30):
            head = rng.random() < 0.2
            tokens = []
            for _ in range(min(left, rng.choice([1, 1, 2] if head else [1, 2, 3, 4, 5, 6, 9]))):
                roll = rng.random()
                if roll < 0.2 and figures < 8:
                    figures += 1
                    tokens.append(f"f{rng.randint(1, min(9, height))}")
                else:
                    tokens.append(f"n{rng.choice([1, 1, 2, 3, 5, 9])}" if roll > 0.88 else ".")
            left -= len(tokens)
            if tokens:
                yield " ".join(["head" if head else "para", *tokens])


def cases(rng):
    for size in (5, 9, 12, 15, 18, 22, 28, 60):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

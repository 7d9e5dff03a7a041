from three_way_merge import solve


def make(rng, size):
    for _ in range({3: 9, 4: 6, 5: 4, 6: 2, 8: 1, 13: 1}.get(size, 12)):
        words = rng.choice(["ab", "abc", "abcde"] if size < 13 else ["aab"])
        base = rng.choices(words, k=rng.randint(size - 1, size))
        yield rng.choice([1, 1, 2, 3, 5, 9])
        yield " ".join(["base", *base])
        spot, extra = rng.randint(0, size), rng.choices("xyab", k=3)
        shared_end = rng.random() < 0.25
        for side in ("ours", "theirs"):
            lines = list(base)
            if rng.random() < 0.6:
                lines[spot:spot] = extra[: rng.randint(1, 3)]
            for _ in range(rng.randint(0, 1 + size // 3)):
                at = rng.randint(0, len(lines))
                lines[at : at + rng.randint(0, 2)] = rng.choices(words + "x", k=rng.randint(0, 2))
            if shared_end:
                lines[-1:] = [rng.choice("uv"), *extra[: rng.randint(2, 3)][::-1], "z"]
            yield " ".join([side, *lines[: size + 4]])


def cases(rng):
    for size in (1, 2, 3, 4, 5, 6, 8, 13):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

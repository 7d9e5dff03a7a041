from ignore_rules import solve

SEGMENTS = [
    "**",
    "**",
    "*",
    "*",
    "?",
    "a",
    "a",
    "b",
    "^a",
    "a*",
    "*b",
    "??",
    "ab",
    "*c*",
    "^b*",
    "a*a",
    "cabc",
]


def rule(rng, signs):
    while True:
        body = "/".join(rng.choices(SEGMENTS, k=rng.choice([1, 1, 2, 2, 3])))
        text = rng.choice(signs) + "/" * (rng.random() < 0.35) + body + "/" * (rng.random() < 0.3)
        if len(text) <= 10:
            return text


def make(rng, size):
    for _ in range(6 if size < 4 else 3):
        rules = [rule(rng, "--++!" if at else "-") for at in range(size)]
        yield " ".join([str(rng.choice([rng.randint(1, 9), rng.randint(10, 30)])), *rules])


def cases(rng):
    for size in (1, 2, 2, 3, 3, 4, 4, 5):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

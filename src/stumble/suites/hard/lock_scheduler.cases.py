from lock_scheduler import solve


def make(rng, size):
    unit = 10**10 if size in (6, 9, 11) else rng.choice([1, 1, 3])

    def span(most):
        return rng.randint(1, most) * rng.choice([1, unit, unit]) + rng.randint(0, 1)

    def block(depth):
        steps = []
        for _ in range(rng.randint(1, 2)):
            roll, lock = rng.random(), rng.choice("aabbcde"[: 3 + size % 5])
            if roll < 0.65 and depth:
                steps += [f"lock:{lock}:{span(rng.choice([8, 90, 90]))}", f"run:{span(3)}", *block(depth - 1)]
                steps += [f"unlock:{lock}"] * (rng.random() < 0.7)
            elif roll < 0.96:
                steps.append(f"{rng.choice(['run', 'run', 'sleep'])}:{span(7)}")
            else:
                steps.append(f"unlock:{lock}")
        return steps

    yield rng.randint(1, 5)
    for number in rng.sample(range(size), size):
        priority = rng.randint(1, 2 if size in (6, 11) else 5)
        start = rng.choice([priority - 1, span(8 * priority)])
        yield " ".join([f"t{number} {priority} {start}", *(block(3) + block(1))[:30]])


def cases(rng):
    for size in (3, 5, 6, 7, 8, 9, 10, 11, 12, 12):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

from backfill_queue import solve


def make(rng, size):
    machines = rng.randint(3, 10)
    share = rng.randint(machines // 2 + 1, machines)
    unit = 10**6 if size in (22, 45) else 1
    yield f"{machines} {share}"
    time, names = 0, []
    for number in rng.sample(range(size), size):
        time += rng.choice([0, 0, 1, 2, 4]) * unit
        roll = rng.random()
        if roll < 0.65 or not names:
            estimate = rng.randint(1, 14) * unit
            actual = rng.choice(
                [estimate, estimate, estimate + 1, *(rng.randint(1, estimate) for _ in range(6))]
            )
            needs = rng.sample(names[-6:], min(len(names), rng.choice([0, 0, 0, 0, 1, 1, 2])))
            width, user = rng.randint(1, rng.choice([2, share])), rng.choice(["ann", "bob", "cy"])
            names.append(f"j{number}")
            yield " ".join([f"{time} submit {names[-1]} {user} {width} {estimate} {actual}", *needs])
        elif roll < 0.77:
            first = rng.randrange(machines)
            last = min(machines - 1, first + rng.randint(0, 2))
            start = time + rng.randint(0, 12) * unit
            yield f"{time} outage {first} {last} {start} {rng.randint(1, 9) * unit}"
        else:
            yield f"{time} cancel {rng.choice(names[-8:])}" if roll < 0.83 else f"{time} plan"


def cases(rng):
    for size in (8, 15, 22, 28, 34, 40, 45, 50, 60):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

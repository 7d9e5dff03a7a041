from fair_share import solve


def make(rng, size):
    unit = 10**8 if size in (6, 12, 20) else 1

    def amount(most):
        return rng.randint(1, most * rng.choice([1, unit, unit, unit]))

    def settings():
        weight = rng.choice([1, 1, 2, 3, 3, 5, 9, rng.randint(1, 50)])
        floor = rng.choice([0, amount(12), amount(30)])
        return f"{weight} {floor} {rng.choice([amount(30), amount(200), 10**11])}"

    names = []
    for number in range(size):
        parent = rng.choice(["root", *names[: size // 2]]) if number > 1 else "root"
        names.append(f"a{number}")
        yield f"account {names[-1]} {parent} {settings()}"
    for _ in range(20):
        roll, name = rng.random(), rng.choice(["root"] * size * 2 + names)
        if roll < 0.15:
            yield f"set {rng.choice(names)} {settings()}"
        else:
            yield f"{'pay' if roll < 0.62 else 'take'} {name} {amount(rng.choice([2, size, 8 * size]))}"
            yield "show"
        yield f"when {rng.choice([*names, 'root'])} {amount(40)}"


def cases(rng):
    for size in (2, 4, 6, 8, 10, 12, 14, 20):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

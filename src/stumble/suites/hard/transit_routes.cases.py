from itertools import combinations

from transit_routes import solve


def make(rng, size):
    stops = "abcdefghij"[: 4 + size // 6]
    yield f"{rng.randint(1, 4)} {rng.randint(4, 14)} {rng.randint(0, 3)}"
    for number in rng.sample(range(size), size):
        at = rng.randrange(len(stops))
        time, calls = max(0, 3 * at + rng.randint(-3, 16)), []
        for _ in range(rng.randint(2, 6 if size < 12 else 4)):
            calls.append(f"{stops[at % len(stops)]}@{time}{rng.choice([''] * 12 + ['+', '-'])}")
            at += rng.choice([1, 1, 1, 2, -1])
            time += rng.randint(1, 4)
        yield " ".join([f"trip t{number} {rng.choice([0, 0, 1, 2, 2, 5])}", *calls])
    for one, other in combinations(range(len(stops)), 2):
        if other - one < 3 and rng.random() < 0.45:
            yield f"walk {stops[one]} {stops[other]} {rng.randint(1, 4)}"
    for _ in range(12 if size < 25 else 7):
        origin, goal = sorted(rng.sample(stops, 2), reverse=rng.random() < 0.1)
        yield f"query {origin} {goal} {rng.randint(0, 12)} {rng.choice([1, 2, 3, 3, 4, 4])}"


def cases(rng):
    for size in (5, 10, 14, 18, 22, 26, 30, 40):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

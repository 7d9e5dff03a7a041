from lot_ledger import solve


def make(rng, size):
    unit = 10**8 if size in (20, 38, 56) else 1
    days = [base + step for base in (0, 30, 60, 335, 365, 395) for step in (0, 0, 1)] + [15, 200, 730, 2000]
    for number in range(size):
        roll, day = rng.random(), rng.choice(days)
        quantity = rng.randint(1, 9 * unit)
        amount = quantity * rng.randint(0, 12) + rng.choice([0, rng.randrange(quantity)])
        if roll < 0.42 or number < 2:
            yield f"buy t{number} {min(day, rng.choice(days))} {quantity} {amount}"
        elif roll < 0.77:
            yield f"sell t{number} {day} {quantity} {amount * 2 // 3} {rng.choice(['fifo', 'lifo', 'hifo'])}"
        elif roll < 0.87:
            yield f"void t{rng.randrange(number)}"
        else:
            yield f"lots {day}"
    yield "lots 2000"


def cases(rng):
    for size in (8, 14, 20, 26, 32, 38, 44, 56):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

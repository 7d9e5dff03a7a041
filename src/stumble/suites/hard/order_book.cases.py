from order_book import solve


def make(rng, size):
    placed = []
    for number in range(size):
        roll = rng.random()
        if roll < 0.07:
            yield "book"
        elif roll < 0.27 and placed:
            name, price, quantity = rng.choice(placed[-7:])
            price += rng.choice([0, 0, 0, -2, -1, 1, 2])
            quantity = rng.choice([quantity, rng.randint(1, 14)])
            yield f"cancel {name}" if roll < 0.11 else f"amend {name} {price} {quantity}"
        else:
            side = rng.choice(["buy", "sell"])
            price, quantity = rng.randint(9, 13) + (side == "sell"), rng.randint(1, 20)
            choices = [
                (0.4, f"peak={rng.randint(1, 4)}"),
                (0.2, f"min={rng.choice([1, rng.randint(1, quantity + 1)])}"),
                (0.1, "ioc"),
                (0.25, f"stop={rng.randint(9, 14)}"),
                (0.3, f"group={rng.randint(1, 3)}"),
            ]
            options = [option for chance, option in choices if rng.random() < chance]
            rng.shuffle(options)
            placed.append((f"o{number}", price, quantity))
            owner = rng.choice(["ann", "bob", "cy", "dee"])
            yield " ".join([f"{side} o{number} {owner} {price} {quantity}", *options])
    yield "book"


def cases(rng):
    for size in (12, 30, 60, 100, 150, 200, 300, 390):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

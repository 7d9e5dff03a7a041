from state_chart import solve

EVENTS = ["a", "b", "c", "d", "e"]


def tree(rng, size):
    """Each state's parent and kind."""
    parents, kinds, growing = {"s0": "-"}, {}, ["s0"]
    while growing and len(parents) < size:
        name = growing.pop(rng.randrange(min(2, len(growing))))
        above = kinds.get(parents[name])
        kinds[name] = "all" if above and rng.random() < (0.6 if above == "one" else 0.1) else "one"
        for at in range(min(size - len(parents), rng.randint(2, 3))):
            child = f"s{len(parents)}"
            parents[child] = name
            if kinds[name] == "one" and at and rng.random() < 0.45:
                kinds[child] = "final"
            else:
                growing.insert(0 if kinds[name] == "all" else len(growing), child)
    return parents, kinds


def make(rng, size):
    parents, kinds = tree(rng, size)
    names = list(parents)[1:]
    for name, parent in parents.items():
        defers = rng.sample(EVENTS, rng.choice([0, 0, 0, 1, 2]) * (parent != "-"))
        yield " ".join(["state", name, parent, kinds.get(name, "leaf"), *defers])
    inner = [name for name in names if name in parents.values()] or names
    for source in rng.sample(names * 2 + inner[:5] + ["s0"], 2 * len(names)):
        event = rng.choice([*EVENTS * 3, "-", *[f"done.{source}"] * 8 * (source in inner)])
        guards = [f"+{rng.choice(names)}", f"!{rng.choice(names)}", f"<{rng.randint(1, 6)}"]
        guard = guards[2] if event == "-" else rng.choice(guards + ["-"] * 6)
        siblings = [name for name in names if parents[name] == parents[source]]
        target = "-"
        if siblings and rng.random() < 0.85:
            target = rng.choice(rng.choice([siblings, siblings, names, inner])) + rng.choice(["", "*", "**"])
        actions = rng.choices(["inc", "inc", "zero", f"^{rng.choice(EVENTS)}"], k=rng.choice([0, 0, 1, 1, 2]))
        yield " ".join(["on", source, event, guard, target, *actions, *["inc"] * (event == "-")])
    for _ in range(3 * size):
        yield f"send {rng.choice(EVENTS)}"


def cases(rng):
    for size in (5, 8, 11, 13, 15, 17, 19, 21, 23, 25):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

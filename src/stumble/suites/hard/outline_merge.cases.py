from outline_merge import solve

NAMES = "abcdefg"


def preorder(nodes, parent):
    for node in nodes:
        if node[1] == parent:
            yield node
            yield from preorder(nodes, node[0])


def edited(rng, base, spare):
    nodes = list(base)
    for _ in range(rng.randint(1, 3 + len(base) // 2)):
        roll = rng.random()
        if roll < 0.2 or not nodes:
            fresh = [number for number in spare if all(node[0] != number for node in nodes)]
            parent = rng.choice([0, 0, *(node[0] for node in nodes[:4])])
            for number in rng.sample(fresh, min(1, len(fresh))):
                nodes.insert(rng.randint(0, len(nodes)), (number, parent, rng.choice(NAMES)))
            continue
        number, parent, name = nodes.pop(rng.randrange(len(nodes)))
        outside = list(preorder(nodes, 0))
        if roll < 0.3:
            nodes = outside if roll < 0.26 else [(n, parent if p == number else p, w) for n, p, w in nodes]
            continue
        if roll < 0.42:
            name = rng.choice(NAMES)
        elif roll < 0.75:
            parent = rng.choice([0, *(node[0] for node in outside)])
        nodes.insert(rng.randint(0, len(nodes)), (number, parent, name))
    return nodes


def make(rng, size):
    for _ in range(10):
        numbers = rng.sample(range(1, 100), size + 4)
        base = []
        for at in range(size):
            base.append((numbers[at], rng.choice([0, 0, *numbers[: min(at, 4)]]), rng.choice(NAMES)))
        for nodes in (base, edited(rng, base, numbers[size:]), edited(rng, base, numbers[size:])):
            yield " ".join(["tree", *(":".join(map(str, node)) for node in preorder(nodes, 0))])


def cases(rng):
    for size in (3, 4, 6, 8, 10, 13, 17, 24):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

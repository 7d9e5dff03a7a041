from link_tree import Tree, apply, solve

NAMES = ["a", "b", "c", "ab"]


def spell(rng, place, start):
    if rng.random() < 0.4:
        return "/" + "/".join(place)
    shared = 0
    while shared < min(len(place) - 1, len(start)) and place[shared] == start[shared]:
        shared += 1
    return "/".join([".."] * (len(start) - shared) + list(place[shared:])) or "."


def command(rng, tree):
    def pick(*kinds):
        return rng.choice([p for p, node in tree.entries.items() if node[0] in kinds] or [()])

    def old(*kinds):
        return pick(*kinds) or (rng.choice(NAMES),)

    def new():
        return (*pick(*rng.choice([["dir"]] * 5 + [["symlink"], every])), rng.choice(NAMES))

    def path(place, start=tree.here):
        return spell(rng, place, start) + rng.choice([""] * 9 + ["/..", "/.", "/a"]) * bool(place)

    def entry(place):
        return spell(rng, place, tree.here)

    every = ["dir", "file", "symlink"]
    fresh, folder = new(), pick("dir")
    options = [
        (4, lambda: f"mkdir {entry(fresh)}"),
        (3, lambda: f"symlink {entry(fresh)} {path(rng.choice([pick(*every), new()]), fresh[:-1])}"),
        (4, lambda: f"write {entry(rng.choice([fresh, old('file', 'symlink')]))} {rng.randint(0, 9)}"),
        (3, lambda: f"link {path(old('file', 'symlink'))} {entry(fresh)}"),
        (1 + len(tree.entries) // 15, lambda: f"remove {entry(rng.choice([fresh, old(*every)]))}"),
        (3, lambda: f"move {entry(old(*every))} {entry(rng.choice([fresh, old(*every)]))}"),
        (1, lambda: f"move {entry(old('dir'))} {entry(rng.choice([tree.here or fresh, old('dir')]))}"),
        (1, lambda: f"move {entry(rng.choice([fresh, old('file')]))} {entry(old('file'))}"),
        (2 * (len(tree.entries) < 25), lambda: f"copy {path(pick(*every))} {entry(fresh)}"),
        (
            1,
            lambda: f"quota {path(folder or old(*every))} {min(999, tree.usage(folder) + rng.randint(0, 6))}",
        ),
        (1, lambda: f"cd {path(pick('dir', 'symlink'))}"),
        (3, lambda: f"stat {path(pick(*every))}"),
        (1, lambda: f"find {path(pick(*every))}"),
    ]
    weights, makers = zip(*options, strict=True)
    return rng.choices(makers, weights)[0]()


def make(rng, size):
    if size == 20:
        yield "symlink h ."
        yield "symlink g h/h/f"
        for hops in range(2, 8):
            yield f"write {'h/' * hops}g {hops}"
            yield f"move {'h/' * hops}f {'h/' * (9 - hops)}f"
        yield "find f"
    tree = Tree()
    for _ in range(size):
        line = command(rng, tree)
        tree, _ = apply(tree, line)
        yield line
    yield "stat /"


def cases(rng):
    for size in (20, 50, 80, 110, 140, 170, 200, 250):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

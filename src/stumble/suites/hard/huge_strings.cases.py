from huge_strings import command, solve


def make(rng, size):
    ropes, replaces = {}, 0
    letters = rng.choice(["aab", "aaab", "aabbcd"])

    def sample(name):
        found = command(["show", name, rng.randint(0, ropes[name].size)], ropes)[1:-1]
        return found[: rng.randint(1, 6)] if found and rng.random() < 0.8 else word()

    def word():
        return "".join(rng.choices(letters, k=rng.randint(1, 6)))

    def definition():
        if len(ropes) < 2:
            return f"text {word()}"
        name, other = rng.choice(list(ropes)[-2:]), rng.choice(list(ropes))
        length, roll = ropes[name].size, rng.random()
        if roll < 0.25 and replaces < 4 and length < 10**14:
            return f"replace {name} {sample(name)[:4]} {rng.choice([word(), word(), '-'])}"
        if roll < 0.55 and 0 < 2 * length <= 10**size:
            return f"repeat {name} {rng.randint(2, min(10**size // length, 10 ** rng.randint(1, size)))}"
        if roll < 0.75 and length + ropes[other].size <= 10**15:
            return "join " + " ".join(rng.sample([name, other], 2))
        if roll < 0.87:
            return f"reverse {name}"
        return f"cut {name} {rng.randint(0, length // 3)} {rng.randint(length * 2 // 3, length)}"

    for number in range(15):
        name, made = f"s{number}", definition()
        replaces += made.startswith("replace")
        length = command([name, "=", *made.split()], ropes)
        sought = sample(name)
        matches = int(command(["count", name, sought], ropes).split()[0])
        yield f"{name} = {made}"
        yield f"count {name} {sought}"
        rank = rng.choice([matches, matches + 1, rng.randint(0, matches), rng.randint(0, matches)])
        yield f"find {name} {sought} {min(10**15, max(1, rank))}"
        at = rng.choice([0, max(0, length - 12), rng.randint(0, length)])
        yield rng.choice([f"streak {name}", f"show {name} {at}"])


def cases(rng):
    for size in (1, 1, 2, 2, 3, 6, 9, 12, 15, 15):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

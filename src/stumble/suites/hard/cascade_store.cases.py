from cascade_store import Database, solve

ACTIONS = ["cascade"] * 4 + ["null", "null", "default", "default", "restrict", "none"]


def schema(rng):
    names = [f"{table}.{name}" for table in "abc"[: rng.randint(1, 3)] for name in ("id", "x", "y")]
    keys = [name for name in names if name.endswith("id") or rng.random() < 0.3 or name == "a.x"]
    rng.shuffle(names)
    for name in names:
        flags = ["unique"] * (name in keys) + ["required"] * (rng.random() < 0.12 and name.endswith("id"))
        flags += [f"default={rng.randint(0, 4)}"] * (rng.random() < 0.6)
        if rng.random() < (0.2 if name.endswith("id") else 0.9):
            target = rng.choice([key for key in keys if key != name])
            flags.append(f"ref={target}:{rng.choice(ACTIONS)}:{rng.choice(ACTIONS)}")
            flags += ["deferred"] * (rng.random() < 0.4)
        rng.shuffle(flags)
        yield " ".join(["column", name, *flags])


def value(rng, database, name):
    column = database.columns[name]
    free = [v for v in database.data.get(column.target, {}).values() if v is not None and abs(v) < 100]
    free = [v for v in free if not column.unique or v not in database.data[name].values()]
    if column.target and rng.random() < (0.8 if column.deferred else 0.95):
        return str(rng.choice(free)) if free else "null"
    return rng.choice(["auto", "auto", "null", *(str(rng.randint(-1, 9)) for _ in range(6))])


def command(rng, database):
    name = rng.choice(list(database.columns))
    table, short = name.split(".")
    roll = rng.random()
    test = f"{rng.choice(['id', 'id', 'x'])}{rng.choice('==<>')}{rng.randint(0, 8)}"
    condition = rng.choice(["all", test, test, test])
    if roll < 0.45:
        return " ".join(["insert", table, *(value(rng, database, each) for each in database.names(table))])
    if roll < 0.53:
        return f"delete {table} {condition}"
    if roll < 0.66:
        return f"update {table} {condition} {rng.choice(['id', short])}+{rng.randint(-2, 2)}"
    if roll < 0.73:
        return f"update {table} {condition} {short}={value(rng, database, name).replace('auto', '0')}"
    if roll < 0.81:
        return f"show {table}"
    if not database.saved and roll < 0.97:
        return "begin"
    verb = rng.choice(["begin", "abort", "back", "back", "release", *["commit"] * 3, *["save"] * 5])
    return f"{verb} {rng.choice('st')}" if verb in ("save", "back", "release") else verb


def make(rng, size):
    database = Database()
    for line in schema(rng):
        database.command(line.split())
        yield line
    for _ in range(size):
        line = command(rng, database)
        database.command(line.split())
        yield line


def cases(rng):
    for size in (30, 60, 90, 110, 130, 150, 170, 190, 200):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

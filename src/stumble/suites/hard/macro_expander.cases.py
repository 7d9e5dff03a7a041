from macro_expander import solve

PATTERNS = ["", "", "", "#", "#", "##", "#.", "#,#.", "(#)", "#..", "#,#", "#.,", "(.#", ".", "#\\u"]
ODD = [
    *["}", "{", "\\D", "\\Dx{}", "\\L\\a{", "\\D\\a}{}", "\\E\\a{\\N}", "\\A", "\\L\\N\\A", "\\L\\D\\G", "#"],
    *["\\E\\a{\\A\\A\\A x\\N{}}", "\\E\\a{\\A x\\N{}{}}", "\\D\\r{.\\r}\\r", "\\D\\r#{-\\r{#1#1}}\\r{xyz}"],
    *["\\E\\a{\\A\\A\\A x\\N{\\A x\\N}}", "\\E\\a{\\A x\\N{\\A\\A\\A x\\N}}", "\\L\\a\\N\\E\\b{\\a\\c}\\b"],
]


def use(rng, patterns, depth, extra):
    def text():
        return "".join(use(rng, patterns, depth - 1, extra) for _ in range(rng.randint(0, 2)))

    def argument():
        return rng.choice(["x", f"{{{text()}}}", f"{{{text()}}}", f"{{x.,}}{text()}", "{{y}z}", "y.z"])

    roll = rng.random()
    if depth <= 0 or roll < 0.25 or not patterns:
        return rng.choice([*"abxy12.", "\\u", *extra * 4])
    name, other = rng.choices(list(patterns), k=2)
    given = "".join(argument() if char == "#" else char for char in patterns[name])
    if roll < 0.65:
        return f"\\{name}{given}"
    forms = [
        f"\\A\\{name}\\{other}{given}",
        f"\\A{rng.choice('x.')}\\{name}{given}",
        f"\\A\\{name}x{given}",
        f"\\N\\{name}{given}",
        f"\\C{{{text()}{rng.choice([name, name, ''])}1}}{given}",
        f"\\I\\{name}\\{other}{{{text()}}}n",
        f"\\I{{{text()}}}{{{text()}}}y{{{text()}}}",
        "\\I{x\\u}{\\x\\" + rng.choice("uv") + "}yn",
    ]
    return rng.choice(forms)


def statement(rng, patterns):
    roll, name = rng.random(), rng.choice("abc")
    others = {key: pattern for key, pattern in patterns.items() if key != name or rng.random() < 0.1}
    if roll < 0.3 or not patterns:
        pattern = rng.choice(PATTERNS)
        extra = ["#1", "#1", "#2", "##", "##1"]
        body = "".join(use(rng, others, rng.randint(0, 1), extra) for _ in range(rng.randint(1, 4)))
        patterns[name] = pattern
        return f"\\{rng.choice('DDEEG')}\\{name}{pattern}{{{body}}}"
    if roll < 0.38:
        other = rng.choice(list(patterns))
        patterns[name] = patterns[other]
        return rng.choice([f"\\L\\{name}\\{other}", f"\\L\\{name}\\{other}\\L\\xx", f"\\L\\{name}\\u"])
    if roll < 0.5:
        inner = dict(patterns)
        return "{" + "".join(statement(rng, inner) for _ in range(rng.randint(1, 3))) + "}"
    return use(rng, patterns, 2, [])


def make(rng, size):
    for _ in range(30):
        patterns = {}
        parts = [statement(rng, patterns) for _ in range(size)]
        if rng.random() < 0.4:
            parts.insert(rng.randint(size - 2, size), rng.choice(ODD).replace(" ", ""))
        while len("".join(parts)) > 590:
            parts.pop()
        yield "".join(parts) + ";"
    for length in (rng.randint(1, 3), 99, 100):
        yield f"\\D\\m#{{#1{'-' * (size % 2)}#1}}\\m{{{'x' * length}}}"


def cases(rng):
    for size in (2, 3, 4, 6, 8, 10, 13, 16):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

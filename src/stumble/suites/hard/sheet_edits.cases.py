from sheet_edits import solve

COLUMNS = "ABCDEFGH"
FORMS = [
    "x+x",
    "x-x",
    "x*x",
    "x/x",
    "(x-x)",
    "x*(x+x)",
    "x-(x*x)",
    "-(x)",
    "-x",
    "IF(x,x,x)",
    "TRY(x,x)",
    "SUM(r:r)",
]


def make(rng, size):
    left, top = rng.choice([(0, 1), (4, 8), (0, 8), (4, 1)])

    def cell(marks=("",)):
        x, y = corner(0, 0)
        return f"{rng.choice(marks)}{COLUMNS[x]}{rng.choice(marks)}{y}"

    def formula(depth):
        form = rng.choice(FORMS if depth else ["r", "r", "n", "n", "n", "SUM(r:r)"])
        parts = {
            "x": lambda: formula(rng.randint(0, depth - 1)),
            "r": lambda: cell(("", "", "$")),
            "n": lambda: str(rng.choice([0, 1, 2, 3, 7, 40, 999])),
        }
        return "".join(parts[char]() if char in parts else char for char in form)

    def corner(width, height):
        return left + rng.randint(0, 3 - width), top + rng.randint(0, 4 - height)

    if size == 30:
        yield f"set H12 999*999+999*2+{rng.randint(0, 1)}"
        yield "set G12 -H12-1"
        yield "set F12 -H12"
        yield "set E12 SUM(H11:H12)"
        yield "set H11 1"
        yield "values"
        yield "set A1 A2+A2-A2+1"
        for row in range(2, 12):
            yield f"copy A1:A1 A{row}"
        yield "set A12 B1*2-B1"
        for column in "BCD":
            yield f"copy A1:A12 {column}1"
        yield "values"
    for _ in range(size):
        roll = rng.random()
        if roll < 0.45:
            text = formula(rng.randint(0, 2))
            yield f"set {cell()} {text if len(text) <= 120 else 5}"
        elif roll < 0.5:
            yield f"clear {cell()}"
        elif roll < 0.62:
            width, height = rng.randint(0, 2), rng.randint(0, 3)
            (x, y), (u, v) = corner(width, height), corner(width, height)
            verb = rng.choice(["copy", "move"])
            yield f"{verb} {COLUMNS[x]}{y}:{COLUMNS[x + width]}{y + height} {COLUMNS[u]}{v}"
        elif roll < 0.69:
            name = cell()
            yield f"{rng.choice(['insert', 'delete'])} {rng.choice([name[0], name[1:]])}"
        else:
            yield "values" if roll < 0.76 else f"show {cell()}"
    yield from (f"show {COLUMNS[left + x]}{top + y}" for x in range(4) for y in range(5))


def cases(rng):
    for size in (10, 30, 50, 70, 90, 110, 130, 150):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

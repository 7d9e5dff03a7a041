from record_types import Checker, parse, solve

FORMS = [
    *["(fn X B)", "(fn X B)", "(app V A)", "(app A A)", "(same V A)", "(same A A)", "(dot V L)", "(dot A L)"],
    *["(with V L A)", "(rec a A)", "(rec b A a A)", "(rec)", "(box A)", "(open V)", "(let X A B)"],
    *["(fix X (rec L B))", "(fix X (rec a (rec a X b B) b B))", "(fix X (fn y B))", "(same V (dot V L))"],
    "(let X (fn y (same V (rec L y))) (rec a (app X A) b (app X A)))",
    "(let X (fn y (dot y L)) (rec c X b (app X A)))",
    "(let X (box (fn y y)) (rec a (fn y (app (open X) y)) b (let y X y)))",
]
TOPS = [
    *["(fn X B)", "(fn X (fn y (same X B)))", "A", "A", "(box (fn X B))", "(app V A)"],
    *["(fn X (rec a (dot X L) b (dot X L) c B))", "(fn X (let y (same (dot X L) (box (dot X L))) B))"],
    *[
        "(app (fn X (same (dot X L) (dot X L))) (rec b 1 L2 V))",
        "(fn X (app (dot X L) (dot (with X L B) L)))",
    ],
]


def fill(rng, form, depth, local, defined):
    name = rng.choice("xz")

    def part(names):
        return fill(rng, rng.choice(FORMS if depth else "VVVVV1"), depth - 1, names, defined)

    parts = {
        "A": lambda: part(local),
        "B": lambda: part([*local, name]),
        "V": lambda: rng.choice(local if local and rng.random() < 0.75 else defined[-8:]),
        "L": lambda: rng.choice("aab"),
        "X": lambda: name,
    }
    return "".join(parts[char]() if char in parts else char for char in form)


def make(rng, size):
    checker, defined = Checker(), ["id"]
    checker.define(*parse("id (fn x x)"))
    yield "id (fn x x)"
    for number in range(size):
        name = f"d{number}"
        for _ in range(rng.choice([1, 3, 3])):
            line = f"{name} {fill(rng, rng.choice(TOPS), rng.choice([1, 1, 2]), [], defined)}"
            shown = checker.define(*parse(line))
            if shown != "error":
                break
        if len(shown) < 70 and (shown != "error" or rng.random() < 0.1):
            defined.append(name)
        yield line
    if size == 45:
        yield f"p0 (fn x (rec {rng.choice('abc')} x d x))"
        for level in range(6):
            yield f"p{level + 1} (fn x (app p{level} (app p{level} x)))"
        yield "q (same (app p6 1) (app p5 (app p5 1)))"


def cases(rng):
    for size in (8, 16, 24, 28, 32, 36, 40, 45):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

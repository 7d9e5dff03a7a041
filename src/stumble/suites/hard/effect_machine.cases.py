from effect_machine import solve

FORMS = [
    *["(perform E A)", "(add (perform E A) (print A))", "(guard N A)", "(guard N (do A (perform E A)))"] * 2,
    *["(slot S A (do A (perform E N) (print (put S (add (get S) N)))))", "(print (get S))", "(put S A)"],
    *["(slot S N A)", "(let X A B)", "(do (set V A) (print V))", "(print (set V (add V A)))", "(do A A A)"],
    *["(call (fn X B) A)", "(call V A)", "(set V (fn X B))", "(if A A A)", "(if (sub N N) A A)", "(print A)"],
    *["(sub A A)", "(mul A A)", "(div A A)", "(div A 0)", "(perform error A)"],
    *["(deep E A X k H B)", "(shallow E A X k H B)", "(deep error A X k H B)"] * 2,
]
HANDLERS = [
    *["(call k B)", "(add (call k (print X)) (call k N))", "(print (call k N))"] * 2,
    *["B", "(slot S N (guard N (call k X)))", "(do (set w k) B)", "(do (set w k) (call k X))"],
]


def fill(rng, form, depth, names, name=None):
    name, slot = name or rng.choice("xyz"), rng.choice("sst")
    inner = [*names, name]
    parts = {
        "A": lambda: expression(rng, depth - 1, names),
        "B": lambda: expression(rng, depth - 2, inner),
        "H": lambda: fill(rng, rng.choice(HANDLERS), depth, names, name),
        "N": lambda: str(rng.choice([rng.randint(0, 3), rng.randint(1, 99)])),
        "E": lambda: rng.choice("eef"),
        "V": lambda: rng.choice(names),
        "S": lambda: slot,
        "X": lambda: name,
    }
    return "".join(parts[char]() if char in parts else char for char in form)


def expression(rng, depth, names):
    return fill(rng, rng.choice(FORMS if depth > 0 else "NNV"), depth, names)


def make(rng, size):
    for _ in range(26 if size < 5 else 12):
        form = "A"
        for effect in rng.sample(["e", "f", "error"], 3):
            if rng.random() < 0.9:
                form = f"({rng.choice(['deep', 'deep', 'shallow'])} {effect} {form} X k H (add X N))"
        form = rng.choice([form, f"(slot s N {form})", f"(guard N (do (print {form}) (call w N)))"])
        body = "." * 999
        while len(body) > 120 * size:
            body = fill(rng, form, min(size, 4), ["v", "v", "w"])
        yield f"{rng.choice([3, 25, 25, 25])} (let v 1 (let w (fn x x) {body}))"
    if size == 6:
        depth = rng.randint(2000, 2400)
        down = "(set f (fn n (if n (add n (call f (sub n 1))) (perform e 1))))"
        yield f"5000 (let f 0 (do {down} (deep e (call f {depth}) x k (mul (call k x) (call k 7)) x)))"


def cases(rng):
    for size in (2, 3, 3, 4, 4, 5, 5, 6):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

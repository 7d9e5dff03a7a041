from doc_layout import solve

FORMS = [
    *["G ( D / D )", "G ( D +N ( , D ) , )", "( D G / D )", "( w _ @ G ( D / D ) )"] * 2,
    *["| D D", "( D D D )", "G ( D ? _ w / D )", "G ( D # )", "( D _ # G / D )", "| ( D ! D ) D", "+N D"],
    *["( D | _ ( ) G , D )", "@ ( D G , D )"],
]


def document(rng, depth):
    form = rng.choice(FORMS if depth > 0 else ["w"] * 9 + ["_", ",", "( )"])
    for token in form.split():
        if token == "D":
            yield from document(rng, depth - rng.randint(1, 2))
        else:
            word = "".join(rng.choices("ab", k=rng.choice([1, 1, 2, 3, 5, 8])))
            yield {"w": word, "+N": f"+{rng.randint(0, 9)}"}.get(token, token)


def make(rng, size):
    if size == 150:
        words = " G / ".join("".join(rng.choices("ab", k=rng.randint(1, 3))) for _ in range(48))
        yield f"{rng.randint(8, 20)} ( a @ ( {words} ) )"
    for _ in range(20 if size < 60 else 4):
        tokens = []
        while not size // 3 <= len(tokens) <= size:
            tokens = list(document(rng, 1 + size.bit_length() // 2))
        yield f"{rng.randint(2, 6 + size // 5)} {' '.join(tokens)}"


def cases(rng):
    for size in (8, 14, 20, 30, 40, 55, 80, 150):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

from borrow_checker import solve

KINDS = ["if", "block", "loop", "loop", "loop", "defer", "defer"]


def simple(rng):
    place = rng.choice("aabce") + "".join(rng.choices([".x", ".y"], k=rng.randint(0, 2)))
    first, second, third = rng.choices("ppqqu", k=3)
    return rng.choice(
        [
            *[f"{verb} {place}" for verb in ("read", "write", "write", "move")],
            *[f"{verb} {first} {place}" for verb in ("share", "lend")],
            f"join {first} {second} {third}",
            *[f"use {first}"] * 2,
        ]
    )


def jump(rng, loops):
    if not loops or rng.random() < 0.15:
        return "return"
    return f"{rng.choice(['break', 'continue'])} {rng.choice([loops, rng.randint(1, loops)])}"


def body(rng, room, depth, loops, deferred):
    lines = []
    while len(lines) < room:
        left = room - len(lines)
        if left < 5 or depth == 5 or rng.random() < (0.35 if left > 8 else 0.5):
            lines.append(simple(rng))
            continue
        kind = rng.choice(["if", "block"] if deferred else ["if"] * 2 * loops + KINDS)
        most = min(left - 4, {"defer": 6, "if": 9}.get(kind, 50))
        size = rng.randint(1 + most // 2 * (kind == "loop"), most)
        inner = (depth + 1, loops + (kind == "loop"), deferred or kind == "defer")
        if kind == "loop":
            cut = rng.choice([0, size - 1, rng.randint(0, size - 1)])
            leave = ["if", "  break 1", "end"]
            lines += ["loop", *indent(body(rng, cut, *inner) + leave + body(rng, size - 1 - cut, *inner))]
        elif kind == "if":
            cut = rng.randint(1, size)
            first = body(rng, cut, *inner)
            if not deferred and rng.random() < 0.65:
                first.insert(rng.choice([cut] * 5 + [0]), jump(rng, loops))
            lines += ["if", *indent(first)]
            lines += ["else", *indent(body(rng, size - cut, *inner))] if cut < size else []
        else:
            lines += [kind, *indent(body(rng, size, *inner))]
        lines.append("end")
    return lines


def indent(lines):
    return [f"  {line}" for line in lines]


def make(rng, size):
    return body(rng, size, 0, 0, False)


def cases(rng):
    for size in (12, 25, 40, 55, 70, 85, 100, 120, 140, 150):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

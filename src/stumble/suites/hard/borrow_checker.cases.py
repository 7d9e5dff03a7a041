from borrow_checker import solve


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
    return f"{rng.choice(['break', 'break', 'continue'])} {rng.randint(1, loops)}"


def body(rng, room, depth, loops, deferred):
    lines = []
    while len(lines) < room:
        left = room - len(lines)
        if left < 5 or depth == 5 or rng.random() < 0.6:
            lines.append(simple(rng))
            continue
        kind = rng.choice(
            ["if", "block"] if deferred else ["if", "if", "block", "loop", "loop", "defer", "defer"]
        )
        size = rng.randint(1, min(left - 4, 4 if kind == "defer" else 25))
        inner = (depth + 1, loops + (kind == "loop"), deferred or kind == "defer")
        if kind == "loop":
            cut = rng.randint(0, size - 1)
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
    for size in (10, 20, 30, 40, 50, 60, 70, 80, 100, 140):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

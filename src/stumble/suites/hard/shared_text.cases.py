from shared_text import Document, is_visible, solve


def make(rng, size):
    document, names = Document(), []
    unit = 10**11 if size in (30, 80, 115) else 1

    def parents():
        recent = names[-6:]
        return ",".join(rng.sample(recent, min(len(recent), rng.choice([1, 1, 2, 3])))) or "-"

    for turn, number in enumerate(rng.sample(range(size), size)):
        seen = parents() if rng.random() < 0.97 else "-"
        view = document.view(seen)
        force = document.in_force(view)
        length = sum(run.stop - run.start for run in document.runs if is_visible(run, force))
        at = rng.choice([rng.randint(0, length), rng.randint(0, length), min(length, 2 * unit), 0])
        roll = rng.random()
        if roll < 0.2 and view:
            action = f"undo {rng.choice([name for name in names if document.operations[name] in view][-9:])}"
        elif roll < 0.62 and at < length:
            count = rng.randint(1, min(length - at, (4 if roll < 0.35 else 12) * unit))
            action = f"delete {at} {count}" if roll < 0.35 else f"paint {at} {count} {rng.randint(0, 9)}"
        else:
            action = f"insert {at} {rng.randint(1, 6) * rng.choice([1, unit])} {rng.choice('abcdef')}"
        names.append(f"o{number}")
        document.add(names[-1], seen, *action.split())
        yield f"{names[-1]} {seen} {action}"
        if turn % 4 == 3:
            yield f"show {parents()}"
    yield f"show {','.join(names)}"


def cases(rng):
    for size in (8, 16, 30, 45, 60, 80, 100, 115):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}

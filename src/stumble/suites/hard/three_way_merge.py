"""Merge two edits with the smallest conflicts."""

import sys
from collections import defaultdict
from itertools import product

# A move takes a line from each of a set of files, and those lines must be equal.
BASE, OURS, THEIRS = 1, 2, 4
ANCHOR = BASE | OURS | THEIRS
# Each kind of clean chunk, with its cost and the kind that it is after each move.
CLEAN = {
    "same": (1, {BASE: "same", OURS | THEIRS: "same"}),
    "theirs": (1, {BASE | OURS: "theirs", THEIRS: "theirs"}),
    "ours": (1, {BASE | THEIRS: "ours", OURS: "ours"}),
    "insert": (2, {OURS | THEIRS: "insert", OURS: "longer ours", THEIRS: "longer theirs"}),
    "longer ours": (2, {OURS: "longer ours"}),
    "longer theirs": (2, {THEIRS: "longer theirs"}),
}


def moves(files, i, j, k):
    base, ours, theirs = files[0][i : i + 1], files[1][j : j + 1], files[2][k : k + 1]
    possible = (base, ours, base and base == ours, theirs, base and base == theirs, ours and ours == theirs)
    found = [move for move, holds in enumerate(possible, 1) if holds]
    found += [ANCHOR] * (len(found) == len(possible))
    return {move: (i + move % 2, j + move // 2 % 2, k + move // 4) for move in found}


def align(files, price):
    """The best (cost, conflicts, -anchor count, anchors).

    A chunk may be read as any kind that fits it, since no rule is dearer than a later one.
    """
    inside, conflict, fresh = defaultdict(dict), {}, {}
    for at in product(*(range(len(file), -1, -1) for file in files)):
        reach = moves(files, *at)
        closing = [] if reach else [(0, 0, 0, ())]
        if ANCHOR in reach:
            cost, conflicts, count, anchors = fresh[reach[ANCHOR]]
            closing.append((cost - 2, conflicts, count - 1, (at, *anchors)))
        later = [conflict[reach[move]] for move in (BASE, OURS, THEIRS) if move in reach]
        best = conflict[at] = min(closing + [(option[0] + 1, *option[1:]) for option in later])
        starts = [*closing, (best[0] + price, best[1] + 1, *best[2:])]
        for kind, (cost, steps) in CLEAN.items():
            options = [
                inside[then][reach[move]] for move, then in steps.items() if reach.get(move) in inside[then]
            ]
            if options or closing:
                best = inside[kind][at] = min(options + closing)
                starts.append((best[0] + cost, *best[1:]))
        fresh[at] = min(starts)
    return fresh[0, 0, 0]


def shared(first, second):
    return next(
        (at for at, (a, b) in enumerate(zip(first, second, strict=False)) if a != b),
        min(len(first), len(second)),
    )


def resolve(base, ours, theirs):
    if theirs in (ours, base):
        return ours
    if ours == base:
        return theirs
    front = shared(ours, theirs)
    if not base and front in (len(ours), len(theirs)):
        return max(ours, theirs, key=len)
    back = shared(ours[front:][::-1], theirs[front:][::-1])
    left, right = ours[front : len(ours) - back], theirs[front : len(theirs) - back]
    return [*ours[:front], "<", *left, "|", *base, "|", *right, ">", *ours[len(ours) - back :]]


def solve(text: str) -> str:
    lines, out = text.splitlines(), []
    for at in range(0, len(lines), 4):
        files = [line.split()[1:] for line in lines[at + 1 : at + 4]]
        cost, _, _, anchors = align(files, int(lines[at]))
        merged, starts = ["merged"], (0, 0, 0)
        for ends in (*anchors, tuple(map(len, files))):
            merged += resolve(
                *(file[start:end] for file, start, end in zip(files, starts, ends, strict=True))
            )
            merged += files[0][ends[0] : ends[0] + 1]
            starts = [end + 1 for end in ends]
        out += [" ".join([f"cost {cost}", *(f"{i},{j},{k}" for i, j, k in anchors)]), " ".join(merged)]
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

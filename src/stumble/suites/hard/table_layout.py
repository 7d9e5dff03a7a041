"""Lay out a table with spanning cells."""

import sys
from functools import cache
from itertools import product


def place_cells(columns, rows, specs):
    free = [(row, column) for row in range(rows) for column in range(columns)]
    specs, cells = iter(specs), []
    while free:
        across, down, align, *words = next(specs, (1, 1, "l"))
        top, left = free[0]
        right, bottom = left + 1, min(rows, top + int(down))
        while right < left + int(across) and (top, right) in free:
            right += 1
        free = [(row, column) for row, column in free if not (row < bottom and left <= column < right)]
        cells.append((top, bottom, left, right, align, tuple(words)))
    return cells


@cache
def wrap(words, width):
    lines, chops = [], 0
    for word in words:
        for index, fragment in enumerate(word.replace("-", "- ").split()):
            joined = fragment if index else " " + fragment
            if lines and len(lines[-1] + joined) <= width:
                lines[-1] += joined
            else:
                pieces = [fragment[at : at + width] for at in range(0, len(fragment), width)]
                lines += pieces
                chops += len(pieces) - 1
    return lines, chops


def edges(sizes):
    return [sum(sizes[:at]) + at for at in range(len(sizes) + 1)]


def measure(cells, rows, widths):
    xs = edges(widths)
    wrapped = [wrap(words, xs[right] - xs[left] - 1) for _, _, left, right, _, words in cells]
    # Each border lies as near the bottom as it can, which leaves the spare height to the first rows.
    above_bottom = [2 * (rows - row) for row in range(rows + 1)]
    for row in range(rows - 1, -1, -1):
        needs = [
            above_bottom[cell[1]] + len(lines) + 1
            for cell, (lines, _) in zip(cells, wrapped, strict=True)
            if cell[0] == row
        ]
        above_bottom[row] = max([above_bottom[row + 1] + 2, *needs])
    rank = (sum(chops for _, chops in wrapped), above_bottom[0], xs[-1], [-width for width in widths])
    return rank, xs, [above_bottom[0] - distance for distance in above_bottom]


def aligned(line, width, align, last):
    spare, words = width - len(line), line.split()
    if align == "j" and not last:
        for gaps in range(len(words) - 1, 0, -1):
            words[-gaps - 1] += " " * (1 + spare // gaps)
            spare -= spare // gaps
        return "".join(words).ljust(width)
    return (" " * {"r": spare, "c": (spare + 1) // 2}.get(align, 0) + line).ljust(width)


def draw(cells, xs, ys):
    inner = {}
    for top, bottom, left, right, align, words in cells:
        width, height = xs[right] - xs[left] - 1, ys[bottom] - ys[top] - 1
        lines, _ = wrap(words, width)
        shown = [aligned(line, width, align, at == len(lines) - 1) for at, line in enumerate(lines)]
        shown = [" " * width] * ((height - len(lines)) // 2) + shown + [" " * width] * height
        for y, x in product(range(height), range(width)):
            inner[ys[top] + 1 + y, xs[left] + 1 + x] = shown[y][x]
    borders = set(product(range(ys[-1] + 1), range(xs[-1] + 1))) - inner.keys()

    def border(y, x):
        if not borders & {(y, x - 1), (y, x + 1)}:
            return "|"
        return "+" if borders & {(y - 1, x), (y + 1, x)} else "-"

    for y in range(ys[-1] + 1):
        yield "".join(inner.get((y, x)) or border(y, x) for x in range(xs[-1] + 1))


def all_widths(columns, most):
    if not columns:
        return [()]
    return [(first, *rest) for first in range(1, most + 1) for rest in all_widths(columns - 1, most - first)]


def solve(text: str) -> str:
    tables, out = [], []
    for line in text.splitlines():
        verb, *words = line.split()
        if verb == "table":
            tables.append((*map(int, words), []))
        else:
            tables[-1][-1].append(words)
    for columns, rows, most, specs in tables:
        cells = place_cells(columns, rows, specs)
        _, xs, ys = min(measure(cells, rows, widths) for widths in all_widths(columns, most))
        out += draw(cells, xs, ys)
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

"""Keep spreadsheet formulas right as cells move."""

import sys

LIMITS = (8, 12)
LEVEL = {"+": 1, "-": 1, "*": 2, "/": 2}


class Fault(Exception):
    pass


def place(name):
    return ord(name[0]) - ord("A") + 1, int(name[1:])


def name_of(cell, marks=("", "")):
    return f"{marks[0]}{chr(ord('A') + cell[0] - 1)}{marks[1]}{cell[1]}"


def block(first, last):
    return [(x, y) for y in range(first[1], last[1] + 1) for x in range(first[0], last[0] + 1)]


def on_sheet(cell):
    return all(1 <= at <= limit for at, limit in zip(cell, LIMITS, strict=True))


def area(kind, corners, marks):
    """A ref is a range with equal corners. Corners and marks are each two (column, row) pairs."""
    if not corners:
        return kind, None, None
    axes = [
        sorted([(corners[k][axis], marks[k][axis]) for k in (0, 1)], key=lambda end: end[0])
        for axis in (0, 1)
    ]
    return kind, *([(axes[0][k][item], axes[1][k][item]) for k in (0, 1)] for item in (0, 1))


class Parser:
    def __init__(self, text):
        self.text = text

    def take(self, *options):
        found = next((option for option in options if self.text.startswith(option)), "")
        self.text = self.text[len(found) :]
        return found

    def number(self):
        rest = self.text.lstrip("0123456789")
        return int(self.take(self.text[: len(self.text) - len(rest)]))

    def ref(self):
        first, column, second = self.take("$"), self.take(*"ABCDEFGH"), self.take("$")
        return place(f"{column}{self.number()}"), (first, second)

    def binary(self, level=1):
        if level == 3:
            return self.unary()
        tree = self.binary(level + 1)
        while operator := self.take(*("+-" if level == 1 else "*/")):
            tree = (operator, tree, self.binary(level + 1))
        return tree

    def unary(self):
        if self.take("-"):
            return "neg", self.unary()
        if self.text[0].isdigit():
            return "number", self.number()
        opener = self.take("(", "SUM(", "IF(", "TRY(")
        if not opener:
            cell, marks = self.ref()
            return area("ref", [cell, cell], [marks, marks])
        read = self.ref if opener == "SUM(" else self.binary
        parts = [read()]
        while self.take(",", ":", ")") != ")":
            parts.append(read())
        if opener == "SUM(":
            return area("SUM", *zip(*parts, strict=True))
        return parts[0] if opener == "(" else (opener[:-1], *parts)


def write(tree, least=1):
    match tree:
        case ("number", value):
            return str(value)
        case ("ref", corners, marks):
            return name_of(corners[0], marks[0]) if corners else "#REF"
        case ("SUM", corners, marks):
            return f"SUM({':'.join(map(name_of, corners, marks)) if corners else '#REF'})"
        case ("neg", inner):
            return "-" + write(inner, 3)
        case ("IF" | "TRY" as function, *parts):
            return f"{function}({','.join(map(write, parts))})"
    operator, left, right = tree
    text = write(left, LEVEL[operator]) + operator + write(right, LEVEL[operator] + 1)
    return text if LEVEL[operator] >= least else f"({text})"


def rewrite(tree, change):
    kind, *parts = tree
    if kind in ("ref", "SUM"):
        return area(kind, parts[0] and change(*parts), parts[1])
    return tree if kind == "number" else (kind, *(rewrite(part, change) for part in parts))


def bounded(value):
    if abs(value) > 999999:
        raise Fault("#BIG")
    return value


def evaluate(tree, read):
    match tree:
        case ("number", value):
            return value
        case ("ref" | "SUM", corners, _):
            if not corners:
                raise Fault("#REF")
            return bounded(sum(map(read, block(*corners))))
        case ("neg", inner):
            return -evaluate(inner, read)
        case ("IF", test, then, otherwise):
            return evaluate(then if evaluate(test, read) > 0 else otherwise, read)
        case ("TRY", first, second):
            try:
                return evaluate(first, read)
            except Fault:
                return evaluate(second, read)
    operator, left, right = tree[0], evaluate(tree[1], read), evaluate(tree[2], read)
    if operator != "/":
        return bounded({"+": left + right, "-": left - right, "*": left * right}[operator])
    if not right:
        raise Fault("#DIV")
    return left // right


def values(sheet):
    """Settles cells until none can be; the rest wait for one another for ever."""
    known = {cell: 0 for cell in block((1, 1), LIMITS) if cell not in sheet}

    def read(cell):
        if isinstance(known[cell], str):
            raise Fault(known[cell])
        return known[cell]

    waiting, todo = {}, list(sheet)
    while todo:
        cell = todo.pop()
        try:
            known[cell] = evaluate(sheet[cell], read)
        except Fault as fault:
            known[cell] = str(fault)
        except KeyError as missing:
            waiting.setdefault(missing.args[0], []).append(cell)
            continue
        todo += waiting.pop(cell, [])
    return {cell: known.get(cell, "#LOOP") for cell in sheet}


def transfer(sheet, verb, source, target):
    first, last = map(place, source.split(":"))
    dx, dy = (b - a for a, b in zip(first, place(target), strict=True))
    goes = {(x, y): (x + dx, y + dy) for x, y in block(first, last)}
    covered = set(goes.values())

    def copied(corners, marks):
        pairs = zip(corners, marks, strict=True)
        shifted = [(x + dx * (not fix_x), y + dy * (not fix_y)) for (x, y), (fix_x, fix_y) in pairs]
        return shifted if all(map(on_sheet, shifted)) else None

    def moved(corners, _):
        if all(corner in goes for corner in corners):
            return [goes[corner] for corner in corners]
        return None if covered.issuperset(corners) else corners

    kept = {cell: tree for cell, tree in sheet.items() if cell not in covered}
    if verb == "copy":
        return kept | {goes[cell]: rewrite(tree, copied) for cell, tree in sheet.items() if cell in goes}
    kept = {cell: tree for cell, tree in kept.items() if cell not in goes}
    kept |= {goes[cell]: tree for cell, tree in sheet.items() if cell in goes}
    return {cell: rewrite(tree, moved) for cell, tree in kept.items()}


def shift(sheet, verb, line):
    axis, at = (1, int(line)) if line.isdigit() else (0, place(line + "1")[0])
    goes = {}
    for cell in block((1, 1), LIMITS):
        new = list(cell)
        new[axis] += (cell[axis] >= at) * (1 if verb == "insert" else -1)
        if on_sheet(new) and (verb == "insert" or cell[axis] != at):
            goes[cell] = tuple(new)

    def follow(corners, _):
        survivors = [goes[cell] for cell in block(*corners) if cell in goes]
        return survivors and [survivors[0], survivors[-1]]

    return {goes[cell]: rewrite(tree, follow) for cell, tree in sheet.items() if cell in goes}


def solve(text: str) -> str:
    sheet, out = {}, []
    for line in text.splitlines():
        match line.split():
            case ["set", cell, formula]:
                sheet[place(cell)] = Parser(formula).binary()
            case ["clear", cell]:
                sheet.pop(place(cell), None)
            case ["copy" | "move" as verb, source, target]:
                sheet = transfer(sheet, verb, source, target)
            case ["insert" | "delete" as verb, where]:
                sheet = shift(sheet, verb, where)
            case ["show", name]:
                cell = place(name)
                shown = f"{write(sheet[cell])} {values(sheet)[cell]}" if cell in sheet else "empty"
                out.append(f"{name} {shown}")
            case ["values"]:
                found = values(sheet)
                cells = [cell for cell in block((1, 1), LIMITS) if cell in sheet]
                out.append(" ".join(["values", *(f"{name_of(cell)}={found[cell]}" for cell in cells)]))
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

"""Infer recursive record types."""

import sys
from itertools import islice

WIDTH = 150


class Mismatch(Exception):
    pass


def parse(line):
    stack = [[]]
    for token in line.replace("(", " ( ").replace(")", " ) ").split():
        if token == "(":
            stack.append([])
        else:
            item = stack.pop() if token == ")" else token
            stack[-1].append(item)
    return stack[0]


def is_value(expression):
    match expression:
        case str() | ["fn", *_] | ["fix", _, ["fn", *_]]:
            return True
        case ["rec", *fields]:
            return all(map(is_value, fields[1::2]))
    return False


class Checker:
    """A type is an index into `nodes`, which holds (kind, parts by label) or the index of an equal type.

    An open record is one node, which is also the variable for its rest.
    """

    def __init__(self):
        self.nodes = []
        self.scope = {}
        self.weak = {}

    def new(self, kind, parts=()):
        self.nodes.append((kind, dict(parts)))
        return len(self.nodes) - 1

    def find(self, node):
        while isinstance(self.nodes[node], int):
            node = self.nodes[node]
        return node

    def parts(self, node):
        return {label: self.find(part) for label, part in sorted(self.nodes[node][1].items())}

    def reachable(self, roots):
        seen, todo = set(), [self.find(root) for root in roots]
        while todo:
            node = todo.pop()
            if node not in seen:
                seen.add(node)
                todo += map(self.find, self.nodes[node][1].values())
        return seen

    def unify(self, first, second):
        todo = [(first, second)]
        while todo:
            loose, firm = map(self.find, todo.pop())
            if loose == firm:
                continue
            if self.nodes[firm][0] == "var" or (self.nodes[firm][0], self.nodes[loose][0]) == (
                "open",
                "closed",
            ):
                loose, firm = firm, loose
            (kind, parts), (firm_kind, firm_parts) = self.nodes[loose], self.nodes[firm]
            if kind == firm_kind == "open":
                self.nodes[firm] = (kind, parts | firm_parts)
            elif kind == "open":
                if firm_kind != "closed" or not parts.keys() <= firm_parts.keys():
                    raise Mismatch
            elif kind != "var" and (kind != firm_kind or parts.keys() != firm_parts.keys()):
                raise Mismatch
            self.nodes[loose] = firm
            todo += [(part, firm_parts[label]) for label, part in parts.items() if label in firm_parts]
        return first

    def instance(self, node, generic):
        copies = {old: self.new("var") for old in generic}
        for old, copy in copies.items():
            parts = {label: copies.get(part, part) for label, part in self.parts(old).items()}
            self.nodes[copy] = (self.nodes[old][0], parts)
        return copies.get(self.find(node), node)

    def bind(self, expression, scope, fixed):
        """The type, the nodes that each use copies, and the ungeneralised types now in scope."""
        node = self.infer(expression, scope, fixed)
        if is_value(expression):
            return (node, self.reachable([node]) - self.reachable(fixed)), fixed
        return (node, ()), [*fixed, node]

    def infer(self, expression, scope, fixed):
        def of(part):
            return self.infer(part, scope, fixed)

        if isinstance(expression, str):
            if expression in scope:
                return self.instance(*scope[expression])
            if not expression.isdigit():
                raise Mismatch
            return self.new("int")
        fresh = self.new("var")
        match expression:
            case ["fn" | "fix" as form, name, body]:
                result = self.infer(body, scope | {name: (fresh, ())}, [*fixed, fresh])
                return self.new("fn", {0: fresh, 1: result}) if form == "fn" else self.unify(fresh, result)
            case ["let", name, bound, body]:
                entry, inner = self.bind(bound, scope, fixed)
                return self.infer(body, scope | {name: entry}, inner)
            case ["same", left, right]:
                return self.unify(of(left), of(right))
            case ["rec", *fields]:
                return self.new("closed", zip(fields[::2], map(of, fields[1::2]), strict=True))
            case ["with", record, label, field]:
                return self.unify(of(record), self.new("open", {label: of(field)}))
            case ["box", inner]:
                return self.new("box", {0: of(inner)})
            case ["app", function, argument]:
                self.unify(of(function), self.new("fn", {0: of(argument), 1: fresh}))
            case ["dot", record, label]:
                self.unify(of(record), self.new("open", {label: fresh}))
            case ["open", inner]:
                self.unify(of(inner), self.new("box", {0: fresh}))
        return fresh

    def check_cycles(self, roots):
        left = {node for node in self.reachable(roots) if self.nodes[node][0] in ("fn", "box")}
        while left:
            ends = {node for node in left if left.isdisjoint(self.parts(node).values())}
            if not ends:
                raise Mismatch
            left -= ends

    def classes(self, root):
        """Numbers the nodes so that those with equal unfoldings get equal numbers."""
        parts = {node: self.parts(node) for node in self.reachable([root])}
        colour = {
            node: node if self.nodes[node][0] in ("var", "open") else self.nodes[node][0] for node in parts
        }
        while True:
            numbers = {}
            shapes = {n: (colour[n], *((label, colour[p]) for label, p in parts[n].items())) for n in parts}
            finer = {node: numbers.setdefault(shape, len(numbers)) for node, shape in shapes.items()}
            if len(numbers) == len(set(colour.values())):
                return finer
            colour = finer

    def show(self, root):
        colour, weak, numbers = self.classes(root), self.reachable(self.weak.values()), {}

        def variable(node):
            return f"{'w' if node in weak else 't'}{numbers.setdefault(node, len(numbers) + 1)}"

        def write(node, around):
            kind, parts = self.nodes[node][0], self.parts(node)
            if kind in ("var", "int"):
                yield from variable(node) if kind == "var" else kind
            elif colour[node] in around:
                yield from f"^{around.index(colour[node]) + 1}"
            else:
                opener, between, closer = {"fn": "(>)", "box": "[ ]"}.get(kind, "{,}")
                yield opener
                for index, (label, part) in enumerate(parts.items()):
                    yield from between * (index > 0) + f"{label}:" * (opener == "{")
                    yield from write(part, [colour[node], *around] if opener == "{" else around)
                yield from f"|{variable(node)}{closer}" if kind == "open" else closer

        text = "".join(islice(write(self.find(root), []), WIDTH + 1))
        return text if len(text) <= WIDTH else text[:WIDTH] + "..."

    def define(self, name, expression):
        saved = list(self.nodes)
        try:
            entry, _ = self.bind(expression, self.scope, list(self.weak.values()))
            self.check_cycles([*self.weak.values(), *range(len(saved), len(self.nodes))])
        except Mismatch:
            self.nodes = saved
            return "error"
        self.scope[name] = entry
        if not is_value(expression):
            self.weak[name] = entry[0]
        return self.show(entry[0])


def solve(text: str) -> str:
    checker = Checker()
    out = [(name, checker.define(name, expression)) for name, expression in map(parse, text.splitlines())]
    out += [(name, checker.show(node)) for name, node in checker.weak.items()]
    return "".join(f"{name} : {shown}\n" for name, shown in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

"""Merge two edits of an outline."""

import sys
from itertools import combinations


def read(line):
    nodes = (word.split(":") for word in line.split()[1:])
    return {int(node): {"parent": int(parent), "name": name} for node, parent, name in nodes}


def ancestors(tree, node):
    found = []
    while (node := tree[node]["parent"]) and node not in found:
        found.append(node)
    return found


def children(tree, parent):
    return [node for node in tree if tree[node]["parent"] == parent]


def votes(tree, parent):
    siblings = children(tree, parent)
    places = sorted(combinations(range(len(siblings)), 2), key=lambda pair: pair[1] - pair[0])
    return [(siblings[x], siblings[y]) for x, y in places]


class Merge:
    def __init__(self, base, ours, theirs):
        self.base, self.ours, self.theirs = base, ours, theirs
        self.notes = set()
        self.tree = {node: self.fields(node) for node in sorted(ours | theirs)}
        self.break_cycles()
        self.prune()

    def fields(self, node):
        merged = dict(self.ours.get(node) or self.theirs[node])
        for field, theirs in self.theirs.get(node, {}).items():
            old = self.base.get(node, {}).get(field)
            if merged[field] == old:
                merged[field] = theirs
            elif theirs not in (old, merged[field]):
                self.notes.add((node, field))
        return merged

    def break_cycles(self):
        while moved := [
            node
            for node, fields in self.ours.items()
            if fields["parent"] != self.tree[node]["parent"] and node in ancestors(self.tree, node)
        ]:
            node = min(moved)
            self.tree[node]["parent"] = self.ours[node]["parent"]
            self.notes.add((node, "cycle"))

    def prune(self):
        lone = self.base.keys() & (self.ours.keys() ^ self.theirs.keys())
        doomed = {node for node in lone if (self.ours | self.theirs)[node] == self.base[node]}
        needed = {above for node in self.tree.keys() - doomed for above in ancestors(self.tree, node)}
        self.notes |= {(node, "kept") for node in lone - doomed} | {
            (node, "revived") for node in doomed & needed
        }
        for node in doomed - needed:
            del self.tree[node]

    def accepted(self, parent, members):
        old = set(votes(self.base, parent))
        cast = votes(self.ours, parent) + votes(self.theirs, parent)
        later, accepted = {node: {node} for node in members}, set()
        for x, y in sorted(cast, key=lambda vote: vote in old):
            if x not in later or y not in later:
                continue
            if x not in later[y]:
                accepted.add((x, y))
                for followers in later.values():
                    if x in followers:
                        followers |= later[y]
            elif (x, y) not in old:
                self.notes.add((parent, "order"))
        return accepted

    def ordered(self, parent):
        left, placed = children(self.tree, parent), [None]
        accepted = self.accepted(parent, left)
        while left:
            free = [node for node in left if not any((other, node) in accepted for other in left)]
            placed.append(min(free, key=lambda node: ((placed[-1], node) not in accepted, node)))
            left.remove(placed[-1])
        return placed[1:]

    def preorder(self, parent):
        siblings = self.ordered(parent)
        claims = sorted(siblings, key=lambda node: self.base.get(node) != self.tree[node])
        for node in siblings:
            name = self.tree[node]["name"]
            keeper = next(other for other in claims if self.tree[other]["name"] == name)
            if node != keeper:
                rivals = [other for other in siblings if self.tree[other]["name"] == name and other != keeper]
                name += f"~{rivals.index(node) + 2}"
                self.notes.add((node, "clash"))
            yield f"{node}:{parent}:{name}"
            yield from self.preorder(node)


def solve(text: str) -> str:
    trees, out = [read(line) for line in text.splitlines()], []
    for at in range(0, len(trees), 3):
        merge = Merge(*trees[at : at + 3])
        out.append(" ".join(["tree", *merge.preorder(0)]))
        out.append(" ".join(["notes", *(f"{node}:{kind}" for node, kind in sorted(merge.notes))]))
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

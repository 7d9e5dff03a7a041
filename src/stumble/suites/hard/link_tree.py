"""Run a file tree with links and quotas."""

import sys
from dataclasses import dataclass, field
from itertools import count


class Failure(Exception):
    pass


def forbid(condition, failure):
    if condition:
        raise Failure(failure)


def real(place):
    return "/" + "/".join(place)


def within(place, top):
    return place[: len(top)] == top


@dataclass
class Tree:
    """Entries are keyed by their tuple of names, and hold (kind, quota | file number | text)."""

    entries: dict = field(default_factory=lambda: {(): ("dir", None)})
    sizes: dict = field(default_factory=dict)
    here: tuple = ()

    def kind(self, place):
        return self.entries.get(place, ("", None))[0]

    def below(self, top):
        return {place: node for place, node in self.entries.items() if within(place, top)}

    def usage(self, top):
        nodes = self.below(top).values()
        return len(nodes) - 1 + sum(self.sizes[key] for key in {key for kind, key in nodes if kind == "file"})

    def new_file(self, size):
        self.sizes[len(self.sizes)] = size
        return "file", len(self.sizes) - 1

    def resolve(self, path, start, hops):
        place = () if path.startswith("/") else start
        for name in filter(None, path.split("/")):
            forbid(self.kind(place) != "dir", "notdir")
            if name == "..":
                place = place[:-1]
            elif name != ".":
                place = (*place, name)
                forbid(place not in self.entries, "missing")
                if self.kind(place) == "symlink":
                    place = self.resolve(self.follow(place, hops), place[:-1], hops)
        return place

    def follow(self, place, hops):
        forbid(next(hops) == 6, "loop")
        return self.entries[place][1]

    def locate(self, path, start, hops):
        head, slash, name = path.rpartition("/")
        if not name.isalpha():
            return self.resolve(path, start, hops)
        place = self.resolve(head + slash, start, hops)
        forbid(self.kind(place) != "dir", "notdir")
        return (*place, name)

    def path(self, path):
        return self.resolve(path, self.here, count())

    def entry(self, path):
        return self.locate(path, self.here, count())

    def directory(self, path):
        place = self.path(path)
        forbid(self.kind(place) != "dir", "notdir")
        return place

    def create(self, place, node):
        forbid(place in self.entries, "exists")
        self.entries[place] = node

    def write(self, path, size):
        hops = count()
        place = self.locate(path, self.here, hops)
        while self.kind(place) == "symlink":
            place = self.locate(self.follow(place, hops), place[:-1], hops)
        forbid(self.kind(place) == "dir", "isdir")
        if place in self.entries:
            self.sizes[self.entries[place][1]] = size
        else:
            self.entries[place] = self.new_file(size)

    def remove(self, top):
        forbid(top not in self.entries, "missing")
        forbid(within(self.here, top), "busy")
        for place in self.below(top):
            del self.entries[place]

    def same(self, first, second):
        return first == second or (
            self.kind(first) == "file" and self.entries[first] == self.entries.get(second)
        )

    def move(self, source, target):
        forbid(source not in self.entries, "missing")
        if self.same(source, target):
            return
        forbid(within(target, source), "inside")
        if target in self.entries:
            forbid((self.kind(source) == "dir") != (self.kind(target) == "dir"), "clash")
            forbid(len(self.below(target)) > 1, "notempty")
            self.remove(target)
        for place in self.below(source):
            self.entries[target + place[len(source) :]] = self.entries.pop(place)
        if within(self.here, source):
            self.here = target + self.here[len(source) :]

    def copy(self, source, target):
        nodes = self.below(source)
        files = {node: self.new_file(self.sizes[node[1]]) for node in nodes.values() if node[0] == "file"}
        for place, node in nodes.items():
            self.create(target + place[len(source) :], files.get(node, node))

    def leads_to(self, place, goal):
        try:
            return self.same(self.path(real(place)), goal)
        except Failure:
            return False

    def check_quotas(self):
        quotas = {place: quota for place, (kind, quota) in self.entries.items() if kind == "dir"}
        over = [
            (-len(p), real(p)) for p, quota in quotas.items() if quota is not None and self.usage(p) > quota
        ]
        if over:
            raise Failure(f"quota {min(over)[1]}")

    def run(self, words):
        match words:
            case ["mkdir", entry]:
                self.create(self.entry(entry), ("dir", None))
            case ["symlink", entry, text]:
                self.create(self.entry(entry), ("symlink", text))
            case ["write", entry, size]:
                self.write(entry, int(size))
            case ["link", path, entry]:
                source, target = self.path(path), self.entry(entry)
                forbid(self.kind(source) == "dir", "isdir")
                self.create(target, self.entries[source])
            case ["remove", entry]:
                self.remove(self.entry(entry))
            case ["move", source, target]:
                self.move(self.entry(source), self.entry(target))
            case ["copy", path, entry]:
                self.copy(self.path(path), self.entry(entry))
            case ["quota", path, size]:
                self.entries[self.directory(path)] = ("dir", int(size))
            case ["cd", path]:
                self.here = self.directory(path)
                return real(self.here)
            case ["stat", path]:
                place = self.path(path)
                kind, key = node = self.entries[place]
                if kind == "dir":
                    return f"dir {real(place)} {self.usage(place)}"
                return f"file {self.sizes[key]} {list(self.entries.values()).count(node)}"
            case ["find", path]:
                goal = self.path(path)
                return " ".join(
                    ["found", *sorted(real(p) for p in self.entries if p and self.leads_to(p, goal))]
                )
        self.check_quotas()
        return "ok"


def apply(tree, line):
    changed = Tree(dict(tree.entries), dict(tree.sizes), tree.here)
    try:
        return changed, changed.run(line.split())
    except Failure as failure:
        return tree, f"error {failure}"


def solve(text: str) -> str:
    tree, out = Tree(), []
    for line in text.splitlines():
        tree, reply = apply(tree, line)
        out.append(f"{reply}\n")
    return "".join(out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

"""Merge concurrent edits to a very long text."""

import sys
from dataclasses import dataclass, field, replace


@dataclass(eq=False)
class Operation:
    strength: tuple
    view: set
    verb: str
    value: str = ""
    anchor: tuple | None = None
    ends: tuple = ()


@dataclass
class Run:
    """Characters start..stop-1 of one insert, adjacent in the overall order and alike in every way."""

    insert: Operation
    start: int
    stop: int
    deletes: frozenset = field(default_factory=frozenset)


class Document:
    def __init__(self):
        self.operations, self.runs = {}, []

    def view(self, parents):
        named = [self.operations[name] for name in parents.split(",") if name != "-"]
        return set(named).union(*(operation.view for operation in named))

    def in_force(self, view):
        force = set(view)
        for operation in reversed(self.operations.values()):
            if operation.verb == "undo" and operation in force:
                force.discard(self.operations[operation.value])
        return force

    def cut(self, force, position):
        """The index just after the run that ends, once split, with the visible character at position-1."""
        index = 0
        while position:
            run = self.runs[index]
            if is_visible(run, force):
                if position < run.stop - run.start:
                    middle = run.start + position
                    self.runs[index : index + 1] = [replace(run, stop=middle), replace(run, start=middle)]
                position -= self.runs[index].stop - run.start
            index += 1
        return index

    def insert(self, operation, force, position, count):
        index = self.cut(force, position)
        if index:
            operation.anchor = (self.runs[index - 1].insert, self.runs[index - 1].stop)
        # Descendants are deeper than their ancestors, so this passes over whole stronger subtrees.
        while index < len(self.runs) and self.runs[index].insert.strength < operation.strength:
            index += 1
        self.runs.insert(index, Run(operation, 0, count))

    def add(self, name, parents, verb, *words):
        view = self.view(parents)
        strength = (min((other.strength[0] for other in view), default=0) - 1, name)
        operation, force = Operation(strength, view, verb, words[-1]), self.in_force(view)
        self.operations[name] = operation
        if verb == "insert":
            self.insert(operation, force, int(words[0]), int(words[1]))
        elif verb != "undo":
            first, last = self.cut(force, int(words[0])), self.cut(force, int(words[0]) + int(words[1]))
            chosen = [run for run in self.runs[first:last] if is_visible(run, force)]
            operation.ends = ((chosen[0].insert, chosen[0].start), (chosen[-1].insert, chosen[-1].stop))
            for run in chosen if verb == "delete" else ():
                run.deletes |= {operation}

    def covers(self):
        starts = {(run.insert, run.start): index for index, run in enumerate(self.runs)}
        stops = {(run.insert, run.stop): index for index, run in enumerate(self.runs)}
        covers = {key: [] for key in stops}
        for paint in self.operations.values():
            if paint.verb == "paint":
                for run in self.runs[starts[paint.ends[0]] : stops[paint.ends[1]] + 1]:
                    if paint not in run.insert.view:
                        covers[run.insert, run.stop].append(paint)
        return covers

    def show(self, parents):
        force, covers = self.in_force(self.view(parents)), self.covers()
        colours, inherited, shown = {}, {}, []
        for run in self.runs:
            insert = run.insert
            if not run.start and insert.view.intersection(covers.get(insert.anchor, ())):
                inherited[insert] = colours[insert.anchor]
            if paints := force.intersection(covers[insert, run.stop]):
                colour = min(paints, key=lambda paint: paint.strength).value
            else:
                colour = inherited.get(insert, "0")
            colours[insert, run.stop] = colour
            if is_visible(run, force):
                before = shown.pop()[1] if shown and shown[-1][0] == insert.value + colour else 0
                shown.append((insert.value + colour, before + run.stop - run.start))
        return " ".join(
            [str(sum(count for _, count in shown)), *(f"{look}*{count}" for look, count in shown)]
        )


def is_visible(run, force):
    return run.insert in force and force.isdisjoint(run.deletes)


def solve(text: str) -> str:
    document, out = Document(), []
    for line in text.splitlines():
        words = line.split()
        if words[0] == "show":
            out.append(document.show(words[1]) + "\n")
        else:
            document.add(*words)
    return "".join(out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

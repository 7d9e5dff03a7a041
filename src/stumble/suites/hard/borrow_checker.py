"""Check moves and borrows along every path."""

import sys

LEAVES = [".x.x", ".x.y", ".y.x", ".y.y"]
SIMPLE = ("read", "write", "move", "share", "lend", "join", "use")


def leaves(place):
    return {place[0] + leaf for leaf in LEAVES if leaf.startswith(place[1:])}


def parse(lines):
    """Reads statements (line, words, branches) up to the block's end, and the word that ended it."""
    body = []
    for number, words in lines:
        if words[0] in ("end", "else"):
            return body, words[0]
        branches = []
        if words[0] in ("if", "block", "loop", "defer"):
            first, ending = parse(lines)
            branches = [first, parse(lines)[0] if ending == "else" else []]
        body.append((number, words, branches))
    return body, "end"


class Graph:
    """Built from the end backwards. Each way out of a block gets its own copy of the deferred code."""

    def __init__(self, program):
        self.nodes = []
        finish = self.add([])
        self.start = self.block(program, finish, {"return": finish})

    def add(self, successors, number=0, words=("skip",)):
        self.nodes.append((number, words, successors))
        return len(self.nodes) - 1

    def block(self, body, after, exits):
        if not body:
            return after
        (number, words, branches), *rest = body
        verb = words[0]
        if verb == "defer":
            guarded = {way: self.block(branches[0], target, {}) for way, target in exits.items()}
            return self.block(rest, self.block(branches[0], after, {}), guarded)
        if verb in ("break", "continue"):
            return exits[verb, int(words[1])]
        if verb == "return":
            return exits[verb]
        after = self.block(rest, after, exits)
        if verb == "loop":
            head = self.add([])
            outer = {way if way == "return" else (way[0], way[1] + 1): node for way, node in exits.items()}
            inner = outer | {("break", 1): after, ("continue", 1): head}
            self.nodes[head][2].append(self.block(branches[0], head, inner))
            return head
        if verb in ("if", "block"):
            return self.add([self.block(each, after, exits) for each in branches[: 1 + (verb == "if")]])
        return self.add([after], number, words)

    def spread(self, starts, carry):
        """Every (node, fact) that can hold just before the node runs."""
        seen, todo = set(), list(starts)
        while todo:
            node, fact = state = todo.pop()
            if state not in seen:
                seen.add(state)
                _, words, successors = self.nodes[node]
                todo += [(after, kept) for kept in carry(words, fact) for after in successors]
        return seen


def carry_empty(words, fact):
    return [] if words[0] in ("write", "move") and fact[0] in leaves(words[1]) else [fact]


def carry_loan(words, fact):
    holder, *rest = fact
    replaced = words[0] in ("share", "lend", "join") and words[1] == holder
    copied = words[0] == "join" and holder in words[2:]
    return [fact] * (not replaced) + ([(words[1], *rest)] if copied else [])


def empty_reports(graph, live):
    moves = [graph.nodes[node] for node in live if graph.nodes[node][1][0] == "move"]
    starts = [(after, (leaf, number)) for number, words, (after,) in moves for leaf in leaves(words[1])]
    for node, (leaf, origin) in graph.spread(starts, carry_empty):
        number, words, _ = graph.nodes[node]
        if words[0] in ("read", "move", "share", "lend") and leaf in leaves(words[-1]):
            yield number, "empty", origin


def conflict_reports(graph, live):
    loans = [graph.nodes[node] for node in live if graph.nodes[node][1][0] in ("share", "lend")]
    starts = [(after, (name, number, kind, place)) for number, (kind, name, place), (after,) in loans]
    uses, first = {}, {}
    for node, (holder, origin, kind, place) in graph.spread(starts, carry_loan):
        number, words, _ = graph.nodes[node]
        accesses = ("write", "move", "lend") if kind == "share" else SIMPLE[:5]
        if words[0] not in accesses or not leaves(place) & leaves(words[-1]):
            continue
        if (node, holder) not in uses:
            later = [(graph.nodes[at], name) for at, (name,) in graph.spread([(node, (holder,))], carry_loan)]
            uses[node, holder] = [line for (line, said, _), name in later if said == ["use", name]]
        first.setdefault((number, "conflict", origin), []).extend(uses[node, holder])
    return [(*report, min(lines)) for report, lines in first.items() if lines]


def solve(text: str) -> str:
    lines = [(number, line.split()) for number, line in enumerate(text.splitlines(), 1)]
    graph = Graph(parse(iter(lines))[0])
    live = [node for node, _ in graph.spread([(graph.start, None)], lambda _, fact: [fact])]
    reached = {graph.nodes[node][0] for node in live}
    reports = {(number, "dead") for number, words in lines if words[0] in SIMPLE and number not in reached}
    reports.update(empty_reports(graph, live), conflict_reports(graph, live))
    out = [f"{number}: {' '.join(map(str, rest))}\n" for number, *rest in sorted(reports)]
    return "".join(out) + f"errors {len(out)}\n"


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

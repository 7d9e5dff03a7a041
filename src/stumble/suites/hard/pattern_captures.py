"""Match patterns with intersection, complement and every capture."""

import sys
from functools import cache

MANY = 99
BOUNDS = {"*": (0, MANY), "+": (1, MANY), "?": (0, 1)}


class Parser:
    """Nodes are tuples in one list, and name their parts by index."""

    def __init__(self, pattern):
        self.rest = list(reversed(pattern + ")"))
        self.nodes = []
        self.groups = 0

    def add(self, *node):
        self.nodes.append(node)
        return len(self.nodes) - 1

    def take(self, chars):
        return self.rest.pop() if self.rest[-1] in chars else None

    def choice(self):
        left = self.both()
        return self.add("or", left, self.choice()) if self.take("|") else left

    def both(self):
        left = self.sequence()
        return self.add("and", left, self.both()) if self.take("&") else left

    def sequence(self):
        if self.rest[-1] in "|&)>":
            return self.add("empty")
        first, shortest = self.factor()
        return self.add("then", first, self.sequence(), shortest)

    def factor(self):
        if self.take("!"):
            return self.add("not", self.factor()[0]), False
        node, shortest = self.atom(), False
        while mark := self.take("*+?{"):
            if mark == "{":
                low, _, high, _ = (self.rest.pop() for _ in range(4))
            else:
                low, high = BOUNDS[mark]
            shortest = bool(self.take("~"))
            node = self.add("repeat", node, int(low), int(high), shortest)
        return node, shortest

    def atom(self):
        char = self.rest.pop()
        if char not in "(<":
            return self.add("char", char)
        number = self.groups
        self.groups += char == "<"
        inner = self.choice()
        self.rest.pop()
        return self.add("group", inner, number) if char == "<" else inner


class Matcher:
    def __init__(self, nodes, subject):
        self.nodes, self.subject = nodes, subject
        self.ends = cache(self.find_ends)
        self.repeat_ends = cache(self.find_repeat_ends)

    def find_ends(self, node, at):
        subject = self.subject
        match self.nodes[node]:
            case ("empty",):
                return {at}
            case ("char", "^"):
                return {at} & {0}
            case ("char", "$"):
                return {at} & {len(subject)}
            case ("char", "%"):
                return {at} if subject[:at][-1:].isalpha() != subject[at : at + 1].isalpha() else set()
            case ("char", char):
                return {at + 1} if at < len(subject) and char in (".", subject[at]) else set()
            case ("or", left, right):
                return self.ends(left, at) | self.ends(right, at)
            case ("and", left, right):
                return self.ends(left, at) & self.ends(right, at)
            case ("not", inner):
                return set(range(at, len(subject) + 1)) - self.ends(inner, at)
            case ("group", inner, _):
                return self.ends(inner, at)
            case ("then", first, rest, _):
                return set().union(*(self.ends(rest, cut) for cut in self.ends(first, at)))
            case ("repeat", inner, low, high, _):
                return self.repeat_ends(inner, at, low, high)

    def cuts(self, inner, at, low, high):
        return [cut for cut in self.ends(inner, at) if high and (low or cut > at)]

    def find_repeat_ends(self, inner, at, low, high):
        later = (self.repeat_ends(inner, cut, *fewer(low, high)) for cut in self.cuts(inner, at, low, high))
        return (set() if low else {at}).union(*later)

    def captures(self, node, at, end):
        match self.nodes[node]:
            case ("or", left, right):
                yield from self.captures(left if end in self.ends(left, at) else right, at, end)
            case ("and", left, right):
                yield from self.captures(left, at, end)
                yield from self.captures(right, at, end)
            case ("group", inner, number):
                yield number, f"{at}-{end}"
                yield from self.captures(inner, at, end)
            case ("then", first, rest, shortest):
                cuts = [cut for cut in self.ends(first, at) if end in self.ends(rest, cut)]
                cut = min(cuts) if shortest else max(cuts)
                yield from self.captures(first, at, cut)
                yield from self.captures(rest, cut, end)
            case ("repeat", inner, low, high, shortest):
                while low or at < end:
                    cuts = self.cuts(inner, at, low, high)
                    low, high = fewer(low, high)
                    cuts = [cut for cut in cuts if end in self.repeat_ends(inner, cut, low, high)]
                    cut = min(cuts) if shortest else max(cuts)
                    yield from self.captures(inner, at, cut)
                    at = cut


def fewer(low, high):
    return max(low - 1, 0), high if high == MANY else high - 1


def search(pattern, subject):
    parser = Parser(pattern)
    root = parser.choice()
    matcher = Matcher(parser.nodes, subject)
    previous = -1
    for at in range(len(subject) + 1):
        end = max(matcher.ends(root, at), default=-1)
        if at >= previous and end > previous:
            lists = [[] for _ in range(parser.groups)]
            for number, span in matcher.captures(root, at, end):
                lists[number].append(span)
            yield " ".join([f"{at}-{end}", *(",".join(spans) or "_" for spans in lists)])
            previous = end


def solve(text: str) -> str:
    out = []
    for line in text.splitlines():
        pattern, quoted = line.split()
        matches = list(search(pattern, quoted[1:-1]))
        out += [len(matches), *matches]
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

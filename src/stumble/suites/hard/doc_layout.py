"""Pretty-print a document at the least cost."""

import sys
from functools import cache


def parse(tokens, nodes):
    token = tokens.pop()
    parts = []
    if token == "(":
        while tokens[-1] != ")":
            parts.append(parse(tokens, nodes))
        tokens.pop()
    else:
        parts = [
            parse(tokens, nodes) for _ in range({"+": 1, "@": 1, "G": 1, "|": 2, "?": 2}.get(token[0], 0))
        ]
    nodes.append((token, parts))
    return len(nodes) - 1


def keep(best, state, result):
    best[state] = min(result, best.get(state, result))


def best_layout(width, nodes):
    """A state is (length of the line's text, spaces after it, whether it is closed to more text).

    Spaces are held back until text follows. Two results with one end state and as many lines then have
    last lines of one length, so neither text begins with the other, and their order is final.
    """

    def overflow(length):
        return max(0, length - width) ** 2

    def atom(token, state, indent, flat):
        length, spaces, closed = state
        if token in "/,!" and not flat:
            return {(0, indent, False): (0, 1, "\n")}
        if token in "_/,":
            return {(length, spaces + (token != ","), closed): (0, 0, "")}
        if token == "!" or closed:
            return {}
        end = length + spaces + len(token)
        return {(end, 0, token == "#"): (overflow(end) - overflow(length), 0, " " * spaces + token)}

    def sequence(parts, state, indent, flat):
        reached = {state: (0, 0, "")}
        for part in parts:
            following = {}
            for middle, (cost, breaks, text) in reached.items():
                for end, (more, extra, rest) in layouts(part, middle, indent, flat).items():
                    keep(following, end, (cost + more, breaks + extra, text + rest))
            reached = following
        return reached

    @cache
    def layouts(node, state, indent, flat):
        token, parts = nodes[node]
        match token[0]:
            case "(":
                return sequence(parts, state, indent, flat)
            case "+":
                return layouts(parts[0], state, indent + int(token), flat)
            case "@":
                return layouts(parts[0], state, state[0] + state[1], flat)
            case "?":
                return layouts(parts[0 if flat else 1], state, indent, flat)
            case "G" | "|":
                best = dict(layouts(parts[0], state, indent, flat or token == "G"))
                for end, result in layouts(parts[-1], state, indent, flat).items():
                    keep(best, end, result)
                return best
        return atom(token, state, indent, flat)

    return min(layouts(len(nodes) - 1, (0, 0, False), 0, False).values(), default=None)


def solve(text: str) -> str:
    out = []
    for line in text.splitlines():
        width, *tokens = line.split()
        nodes = []
        parse(tokens[::-1], nodes)
        best = best_layout(int(width), nodes)
        out += [f"cost {best[0]}", *(f"[{row}]" for row in best[2].split("\n"))] if best else ["impossible"]
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

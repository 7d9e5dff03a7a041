"""Compress a routing table."""

import sys
from bisect import bisect_right


def best_table(width, prices, starts, sets):
    """Rules are (prefix + "2", hop): the 2 sorts a prefix after those that extend it."""

    def with_rule(prefix, hop, below):
        price, count, rules = below
        return price + prices[hop], count + 1, (*rules, (prefix + "2", hop))

    def uniform(prefix, piece):
        # One rule is enough here, and two halves would cost no less and count more.
        acceptable = sets[piece]
        fixes = [with_rule(prefix, hop, (0, 0, ())) for hop in prices if hop in acceptable]
        result = dict.fromkeys([*prices, "-"], min(fixes)) if fixes else {}
        return result | dict.fromkeys(sorted(acceptable), (0, 0, ()))

    def best(prefix, low, size):
        """For each outcome that can be inherited from above, the best (price, count, rules) below."""
        piece = bisect_right(starts, low)
        if piece == bisect_right(starts, low + size - 1):
            return uniform(prefix, piece - 1)
        half = size // 2
        left, right = best(prefix + "0", low, half), best(prefix + "1", low + half, half)
        split = {
            hop: tuple(a + b for a, b in zip(left[hop], right[hop], strict=True))
            for hop in left
            if hop in right
        }
        ruled = [with_rule(prefix, hop, below) for hop, below in split.items() if hop != "-"]
        result = dict.fromkeys([*prices, "-"], min(ruled)) if ruled else {}
        for hop, below in split.items():
            result[hop] = min(below, result.get(hop, below))
        return result

    return best("", 0, 2**width)["-"]


def update(starts, sets, verb, low, high, given):
    for edge in (low, high + 1):
        if edge not in starts:
            at = bisect_right(starts, edge)
            starts.insert(at, edge)
            sets.insert(at, sets[at - 1])
    for at in range(starts.index(low), starts.index(high + 1)):
        if verb == "set":
            sets[at] = given
        elif verb == "add":
            sets[at] = sets[at] | given
        else:
            sets[at] = sets[at] - given or sets[at]


def solve(text: str) -> str:
    first, second, *commands = text.splitlines()
    width = int(first.split()[0])
    prices = dict(zip("abcd", map(int, second.split()), strict=False))
    starts, sets = [0], [{"-"}]
    out = []
    for command in commands:
        verb, *words = command.split()
        if verb == "table":
            price, count, rules = best_table(width, prices, starts, sets)
            out.append(f"price {price} rules {count}")
            out += [f"{prefix[:-1]}* {hop}" for prefix, hop in rules]
        else:
            update(starts, sets, verb, int(words[0]), int(words[1]), set(words[2]))
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

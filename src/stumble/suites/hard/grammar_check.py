"""Parse with any grammar, and explain each failure."""

import sys

MODULUS = 1000003


def settle(table, offers):
    """Lowers the table's entries until no offer is better."""
    changed = True
    while changed:
        changed = False
        for key, value in offers():
            if key not in table or value < table[key]:
                table[key], changed = value, True


class Chart:
    """What each symbol, and each tail of a body, does with each stretch of one word."""

    def __init__(self, rules, word):
        self.rules, self.word = rules, word
        tails = {body[at:] for _, body in rules for at in range(len(body) - 1)}
        self.items = [
            *sorted(tails, key=lambda tail: (len(tail), tail)),
            *sorted({head for head, _ in rules}),
        ]
        self.best = {("", at, at): (0, ()) for at in range(len(word) + 1)}
        self.best |= {(letter, at, at + 1): (0, ()) for at, letter in enumerate(word)}
        self.counts = {}
        for start in range(len(word), -1, -1):
            for end in range(start, len(word) + 1):
                settle(self.best, lambda start=start, end=end: self.trees(start, end))

    def ways(self, item, start, end):
        """Each way to derive the stretch, as the rule numbers that it adds and its parts."""
        if len(item) > 1:
            for cut in range(start, end + 1):
                if (item[0], start, cut) in self.best and (item[1:], cut, end) in self.best:
                    yield (), [(item[0], start, cut), (item[1:], cut, end)]
            return
        for number, (head, body) in enumerate(self.rules, 1):
            if head == item and (body, start, end) in self.best:
                yield (number,), [(body, start, end)]

    def trees(self, start, end):
        for item in self.items:
            for numbers, parts in self.ways(item, start, end):
                order = sum((self.best[part][1] for part in parts), numbers)
                yield (item, start, end), (len(order), order)

    def count(self, key):
        """None is infinite: every part here has a tree, so meeting a key again is a usable cycle."""
        if key[0] not in self.items:
            return 1
        if key not in self.counts:
            self.counts[key], total = None, 0
            for _, parts in self.ways(*key):
                factors = [*map(self.count, parts), 1]
                if None in factors:
                    return None
                total += factors[0] * factors[1]
            self.counts[key] = total % MODULUS
        return self.counts[key]

    def completion(self, prefix):
        """The best sentence that begins with the prefix, which agrees with the word up to its last letter."""
        size = len(prefix)
        # An entry (item, at) is the best string of the item that begins with prefix[at:].
        table = {("", size): (0, "")} | {(letter, size): (1, letter) for letter in "abcd"}
        table |= {(letter, size - 1): (1, letter) for letter in prefix[-1:]}

        def offers(at):
            for item in self.items:
                if len(item) == 1:
                    bodies = [body for head, body in self.rules if head == item]
                    yield from (((item, at), table[body, at]) for body in bodies if (body, at) in table)
                    continue
                first, rest = item[0], item[1:]
                heads = [(prefix[at:cut], cut) for cut in range(at, size) if (first, at, cut) in self.best]
                heads += [(table[first, at][1], size)] if (first, at) in table else []
                for head, cut in heads:
                    if (rest, cut) in table:
                        whole = head + table[rest, cut][1]
                        yield (item, at), (len(whole), whole)

        for at in range(size, -1, -1):
            settle(table, lambda at=at: offers(at))
        return table["A", 0][1] if ("A", 0) in table else None


def judge(rules, word):
    chart = Chart(rules, word)
    whole = ("A", 0, len(word))
    if whole in chart.best:
        count = chart.count(whole)
        return f"ok {'infinite' if count is None else count} {','.join(map(str, chart.best[whole][1]))}"
    fix = chart.completion("")
    if fix is None:
        return "empty"
    size = 0
    while size < len(word) and (longer := chart.completion(word[: size + 1])):
        size, fix = size + 1, longer
    expected = [letter for letter in "abcd" if chart.completion(word[:size] + letter)]
    return f"error {size} {''.join(expected)}{'$' * (len(fix) == size)} {fix or '-'}"


def solve(text: str) -> str:
    lines = [line.split() for line in text.splitlines()]
    rules = [(words[0], words[2].strip("-")) for words in lines if words[0] != "?"]
    return "".join(judge(rules, words[1].strip("-")) + "\n" for words in lines if words[0] == "?")


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

"""Find the paths for which each ignore rule matters."""

import sys

MODULUS = 1000003
ALPHABET = "/abc"


class Rule:
    """An automaton over a path followed by a slash. Its states are places in a list of steps."""

    def __init__(self, text):
        self.sign, self.only_directories = text[0], text.endswith("/")
        segments = ["**"] * (text[1] != "/") + text[1:].strip("/").split("/")
        if segments[-1] == "**":
            segments.append("*")
        self.steps = []
        for segment in segments:
            chars = iter(["**"] if segment == "**" else segment + "/")
            for char in chars:
                self.steps.append("abc".replace(next(chars), "") if char == "^" else char.replace("?", "abc"))

    def close(self, places, between_names):
        for at, step in enumerate(self.steps):
            if at in places and (step == "*" or (step == "**" and between_names)):
                places.add(at + 1)
        return frozenset(places)

    def advance(self, places, char):
        reached = set()
        for at in places - {len(self.steps)}:
            step = self.steps[at]
            if step == "**" or (step == "*" and char != "/"):
                reached.add(at)
            elif char in step:
                reached.add(at + 1)
        return self.close(reached, char == "/")


class RuleList:
    def __init__(self, texts):
        self.rules = [Rule(text) for text in texts]
        self.start = tuple(rule.close({0}, True) for rule in self.rules)
        self.moves = {}

    def advance(self, places, char):
        if (places, char) not in self.moves:
            pairs = zip(self.rules, places, strict=True)
            self.moves[places, char] = tuple(rule.advance(each, char) for rule, each in pairs)
        return self.moves[places, char]

    def hidden(self, places, above, directory, without):
        for index in reversed(range(len(self.rules))):
            rule = self.rules[index]
            matches = len(rule.steps) in places[index] and (directory or not rule.only_directories)
            if matches and index != without and not (above and rule.sign == "+"):
                return rule.sign == "-"
        return above

    def explore(self, tested):
        """Numbers the states in the order of their first paths. Only a witness has a verdict."""
        start = (self.start, False, False, False)
        numbers, queue, edges, verdicts = {start: 0}, [(start, "")], [], []
        for (places, full, cut, in_name), path in queue:
            ended = self.advance(places, "/")
            hides = self.hidden(ended, full, False, None)
            differs = in_name and hides != self.hidden(ended, cut, False, tested)
            verdicts.append(f"{path} {'hides' if hides else 'shows'}" if differs else None)
            edges.append([])
            for char in ALPHABET if in_name else ALPHABET[1:]:
                if char == "/":
                    state = (
                        ended,
                        self.hidden(ended, full, True, None),
                        self.hidden(ended, cut, True, tested),
                        False,
                    )
                else:
                    state = (self.advance(places, char), full, cut, True)
                if state not in numbers:
                    numbers[state] = len(queue)
                    queue.append((state, path + char))
                edges[-1].append(numbers[state])
        return edges, verdicts

    def report(self, tested, limit):
        edges, verdicts = self.explore(tested)
        if not any(verdicts):
            return "useless"
        counts = own = [int(bool(verdict)) for verdict in verdicts]
        for _ in range(limit):
            counts = [
                (one + sum(counts[to] for to in out)) % MODULUS for one, out in zip(own, edges, strict=True)
            ]
        return f"{next(filter(None, verdicts))} {counts[0]}"


def solve(text: str) -> str:
    out = []
    for line in text.splitlines():
        limit, *texts = line.split()
        rules = RuleList(texts)
        out += [rules.report(index, int(limit)) for index in range(len(texts))]
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

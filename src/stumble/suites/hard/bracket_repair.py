"""Repair nested brackets at the least cost."""

import sys

CLOSER = {"": "", "(": ")", "[": "]", "{": "}"}


def repair(text, costs, allowed):
    insert, delete, replace = costs
    # The contents of a place are stored with its closer, so that none is a prefix of another and the
    # first in dictionary order stays first whatever follows it.
    contents = {}
    items = {}

    def turn(index, char):
        return 0 if text[index] == char else replace

    def best_pair(start, end, opener):
        options = []
        for left, open_cost in ((start, insert), (start + 1, turn(start, opener))):
            for right, close_cost in ((end, insert), (end - 1, turn(end - 1, CLOSER[opener]))):
                if (left, right, opener) in contents:
                    cost, inner = contents[left, right, opener]
                    options.append((open_cost + cost + close_cost, opener + inner))
        return min(options)

    def offer(start, middle, end, place, kind):
        cost, item = items[start, middle, kind]
        more, rest = contents[middle, end, place]
        contents[start, end, place] = min(contents[start, end, place], (cost + more, item + rest))

    for start in range(len(text), -1, -1):
        for place, closer in CLOSER.items():
            contents[start, start, place] = (0, closer)
        for end in range(start + 1, len(text) + 1):
            items[start, end, "x"] = (turn(start, "x") + delete * (end - start - 1), "x")
            for place, kinds in allowed.items():
                cost, rest = contents[start + 1, end, place]
                contents[start, end, place] = (cost + delete, rest)
                for middle in range(start + 1, end):
                    for kind in kinds:
                        offer(start, middle, end, place, kind)
            # Inserted pairs wrap the same stretch of text, so these entries depend on one another.
            changed = True
            while changed:
                before = [contents[start, end, place] for place in allowed]
                for opener in "([{":
                    items[start, end, opener] = best_pair(start, end, opener)
                for place, kinds in allowed.items():
                    for kind in kinds:
                        offer(start, end, end, place, kind)
                changed = before != [contents[start, end, place] for place in allowed]
    return contents[0, len(text), ""]


def solve(text: str) -> str:
    first, second, *texts = text.splitlines()
    costs = [int(word) for word in first.split()]
    allowed = {place: word.strip("-") for place, word in zip(CLOSER, second.split(), strict=True)}
    repairs = (repair(line, costs, allowed) for line in texts)
    return "".join(f"{cost} {fixed or '-'}\n" for cost, fixed in repairs)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

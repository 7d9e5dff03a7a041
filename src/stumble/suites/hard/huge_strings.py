"""Search and rewrite strings too long to store."""

import sys
from dataclasses import dataclass


@dataclass(eq=False)
class Rope:
    """One letter or two parts. A run is (length, letter); `streak` is (length, -position)."""

    size: int
    head: tuple
    tail: tuple
    streak: tuple
    letter: str = ""
    parts: tuple = ()


EMPTY = Rope(0, (0, ""), (0, ""), (0, 0))


def join(left, right):
    if not (left.size and right.size):
        return left if left.size else right
    head, tail = left.head, right.tail
    streaks = [left.streak, (right.streak[0], right.streak[1] - left.size)]
    if left.tail[1] == right.head[1]:
        middle = (left.tail[0] + right.head[0], left.tail[1])
        streaks.append((middle[0], left.tail[0] - left.size))
        head = middle if head[0] == left.size else head
        tail = middle if tail[0] == right.size else tail
    return Rope(left.size + right.size, head, tail, max(streaks), parts=(left, right))


def from_text(word):
    rope = EMPTY
    for letter in word:
        rope = join(rope, Rope(1, (1, letter), (1, letter), (1, 0), letter))
    return rope


def repeat(rope, times):
    if not times:
        return EMPTY
    half = repeat(rope, times // 2)
    return join(join(half, half), rope if times % 2 else EMPTY)


def cut(rope, start, stop):
    if start <= 0 and stop >= rope.size:
        return rope
    if stop <= 0 or start >= rope.size or start == stop:
        return EMPTY
    left, right = rope.parts
    return join(cut(left, start, stop), cut(right, start - left.size, stop - left.size))


def spell(rope):
    return rope.letter + "".join(map(spell, rope.parts))


def reverse(rope, done):
    if rope.parts and rope not in done:
        done[rope] = join(reverse(rope.parts[1], done), reverse(rope.parts[0], done))
    return done.get(rope, rope)


class Scanner:
    """Its state is the text held back because it may begin a match."""

    def __init__(self, word, new=None, overlapping=False):
        self.word, self.new, self.overlapping = word, new, overlapping
        self.done = {}

    def scan(self, rope, held):
        """The state after the rope, the matches that end in it, and the text put out if replacing."""
        if (rope, held) not in self.done:
            if rope.parts:
                middle, count, first = self.scan(rope.parts[0], held)
                after, more, second = self.scan(rope.parts[1], middle)
                self.done[rope, held] = after, count + more, join(first, second)
            else:
                self.done[rope, held] = self.step(held + rope.letter)
        return self.done[rope, held]

    def step(self, text):
        found = text == self.word
        if found and not self.overlapping:
            return "", 1, self.new or EMPTY
        start = next(at for at in range(found, len(text) + 1) if self.word.startswith(text[at:]))
        return text[start:], int(found), from_text(text[:start]) if self.new else EMPTY

    def find(self, rope, rank):
        if self.scan(rope, "")[1] < rank:
            return "none"
        position, held = 0, ""
        while rope.parts:
            left, right = rope.parts
            after, count, _ = self.scan(left, held)
            if count >= rank:
                rope = left
            else:
                rope, held, rank, position = right, after, rank - count, position + left.size
        return position + 1 - len(self.word)


def build(words, ropes):
    match words:
        case ["text", word]:
            return from_text(word)
        case ["join", left, right]:
            return join(ropes[left], ropes[right])
        case ["repeat", name, times]:
            return repeat(ropes[name], int(times))
        case ["cut", name, start, stop]:
            return cut(ropes[name], int(start), int(stop))
        case ["reverse", name]:
            return reverse(ropes[name], {})
        case ["replace", name, word, new]:
            held, _, rope = Scanner(word, from_text(new.strip("-"))).scan(ropes[name], "")
            return join(rope, from_text(held))


def command(words, ropes):
    match words:
        case [name, "=", *definition]:
            ropes[name] = build(definition, ropes)
            return ropes[name].size
        case ["count", name, word]:
            scanners = Scanner(word), Scanner(word, overlapping=True)
            return " ".join(str(scanner.scan(ropes[name], "")[1]) for scanner in scanners)
        case ["find", name, word, rank]:
            return Scanner(word).find(ropes[name], int(rank))
        case ["streak", name]:
            return f"{ropes[name].streak[0]} {-ropes[name].streak[1]}"
        case ["show", name, start]:
            return f"[{spell(cut(ropes[name], int(start), int(start) + 20))}]"


def solve(text: str) -> str:
    sys.setrecursionlimit(20000)
    ropes = {}
    return "".join(f"{command(line.split(), ropes)}\n" for line in text.splitlines())


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

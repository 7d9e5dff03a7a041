"""Print the patch that takes the least room."""

import sys
from functools import cache


def is_heading(line):
    return line[0].isupper()


def reach(lines, limit):
    """How many of these kept lines, nearest first, a change shows."""
    count = 0
    for line in lines[:limit]:
        count += 1
        if is_heading(line):
            break
    return count


def best_script(old, new, before, after, header):
    @cache
    def from_change(i, j):
        """The best (size, hunks, steps) that begins with a change; steps are 0 insert, 1 keep, 2 delete."""
        options = []
        if j < len(new):
            size, hunks, steps = from_keeps(i, j + 1, True)
            options.append((size + len(new[j]), hunks, "0" + steps))
        if i < len(old):
            size, hunks, steps = from_keeps(i + 1, j, True)
            options.append((size + len(old[i]), hunks, "2" + steps))
        return min(options)

    @cache
    def from_keeps(i, j, changed):
        options = [from_change(i, j)] if changed and (i < len(old) or j < len(new)) else []
        count = len(options)
        while old[i : i + count] == new[j : j + count] and i + count <= len(old) and j + count <= len(new):
            kept = old[i : i + count]
            lead = reach(kept, after) if changed else 0
            if (i + count, j + count) == (len(old), len(new)):
                options.append((sum(map(len, kept[:lead])), 0, "1" * count))
            else:
                hidden = kept[lead : count - reach(kept[::-1], before)]
                opens = int(bool(hidden) or not changed)
                size, hunks, steps = from_change(i + count, j + count)
                size += sum(map(len, kept)) - sum(map(len, hidden)) + opens * header
                options.append((size, hunks + opens, "1" * count + steps))
            count += 1
        return min(options)

    size, _, steps = from_keeps(0, 0, False)
    return size, steps


def hunk_lines(old, new, steps, before, after):
    rows, places = [], [(0, 0)]
    for step in steps:
        i, j = places[-1]
        rows.append("+=-"[int(step)] + (new[j] if step == "0" else old[i]))
        places.append((i + (step != "0"), j + (step != "2")))
    shown = [step != "1" for step in steps]
    for index in [index for index, step in enumerate(steps) if step != "1"]:
        for side in (range(index - 1, -1, -1)[:before], range(index + 1, len(steps))[:after]):
            for near in side:
                shown[near] = True
                if steps[near] == "1" and is_heading(rows[near][1:]):
                    break
    start = 0
    for end, visible in enumerate([*shown, False]):
        if visible:
            continue
        if start < end:
            spans = [f"{a + (b > a)},{b - a}" for a, b in zip(places[start], places[end], strict=True)]
            headings = [line for line in old[: places[start][0]] if is_heading(line)]
            yield " ".join(["@", *spans, *headings[-1:]])
            yield from rows[start:end]
        start = end + 1


def solve(text: str) -> str:
    lines = text.splitlines()
    out = []
    for at in range(0, len(lines), 3):
        before, after, header = map(int, lines[at].split())
        old, new = lines[at + 1].split()[1:], lines[at + 2].split()[1:]
        size, steps = best_script(old, new, before, after, header)
        out += [f"size {size}", *hunk_lines(old, new, steps, before, after)]
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

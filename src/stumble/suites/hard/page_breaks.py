"""Break pages around figures and footnotes."""

import sys
from functools import cache


def read_lines(blocks):
    """For each text line: its token, the blank before it, and the cost of ending after it (None: barred)."""
    lines, after_head = [], True
    for kind, *tokens in blocks:
        for at, token in enumerate(tokens, 1):
            inside = at < len(tokens)
            barred = kind == "head" or (inside and at in (1, len(tokens) - 1))
            lines.append((token, at == 1 and not after_head, None if barred else 5 * inside))
        after_head = kind == "head"
    lines[-1] = (*lines[-1][:2], 0)
    return lines


def paginate(height, delay, lines):
    figures = [(at, int(token[1:])) for at, (token, _, _) in enumerate(lines) if token[0] == "f"]

    def texts(start, queue):
        """Each run of text for a page: (end, height, cost of ending, queue, footnote lines it must take)."""
        used, must = 0, min(queue, 1)
        yield start, 0, 0, queue, must
        for at in range(start, min(len(lines), start + height)):
            token, blank, ending = lines[at]
            used += 1 + (blank and at > start)
            if token[0] == "n":
                must = queue + 1
                queue += int(token[1:])
            if ending is not None:
                yield at + 1, used, ending, queue, must

    @cache
    def best(start, placed, queue, odd):
        if (start, placed, queue) == (len(lines), len(figures), 0):
            return 0, 0, ()
        options = []
        for end, text_height, ending, waiting, must in texts(start, queue):
            referred = sum(at < end for at, _ in figures)
            for upto in range(placed, len(figures) + 1):
                body = (
                    sum(size for _, size in figures[placed:upto])
                    + text_height
                    + (end > start and upto > placed)
                )
                notes = min(waiting, max(0, height - body - 1))
                if body > height or notes < must:
                    break
                if not (body or notes) or (odd and upto > referred):
                    continue
                rest = best(end, upto, waiting - notes, not odd)
                if rest is None:
                    continue
                cost = rest[0] + ending * (1 + odd) + 3 * (waiting - notes)
                if rest[1]:
                    cost += (height - body - notes - (notes > 0)) ** 2
                if odd:
                    # What is still late after a right-hand page is also charged to the page facing it.
                    earlier = sum(at < start for at, _ in figures)
                    cost += delay * (referred - upto + max(0, earlier - upto))
                options.append((cost, rest[1] + 1, ((placed - upto, start - end, notes), *rest[2])))
        return min(options, default=None)

    return best(0, 0, 0, True)


def solve(text: str) -> str:
    out = []
    for book in text.split("book")[1:]:
        (height, delay), *blocks = (line.split() for line in book.splitlines())
        result = paginate(int(height), int(delay), read_lines(blocks))
        if result is None:
            out.append("impossible")
        else:
            pages = [f"{-lines}/{-figures}/{notes}" for figures, lines, notes in result[2]]
            out.append(" ".join([str(result[0]), *pages]))
    return "".join(f"{line}\n" for line in out)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

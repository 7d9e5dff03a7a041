"""Emulate a terminal that reflows when resized."""

import sys
from dataclasses import dataclass

HISTORY = 6


@dataclass
class Row:
    cells: list
    wrapped: bool = False

    def part(self, column):
        """Blanks a wide letter that lies across the left edge of this column."""
        if self.cells[column : column + 1] == ["_"]:
            self.cells[column - 1 : column + 1] = ".."

    def overwrite(self, column, cells):
        self.part(column)
        self.part(column + len(cells))
        self.cells[column : column + len(cells)] = cells

    def __str__(self):
        return "".join(self.cells) + "+" * self.wrapped


class Terminal:
    def __init__(self, width, height):
        self.width = width
        self.history, self.screen = [], [self.new_row() for _ in range(height)]
        self.row = self.column = 0
        self.top, self.bottom = 0, height - 1

    def new_row(self):
        return Row(["."] * self.width)

    def feed(self, wrapped):
        self.screen[self.row].wrapped = wrapped
        self.column = 0
        if self.row == self.bottom:
            gone = self.screen.pop(self.top)
            self.screen.insert(self.bottom, self.new_row())
            if self.top == 0:
                self.history = [*self.history, gone][-HISTORY:]
        elif self.row < len(self.screen) - 1:
            self.row += 1

    def write(self, letter):
        cells = letter + "_" * letter.isupper()
        if self.column + len(cells) > self.width:
            self.screen[self.row].overwrite(self.column, "." * (self.width - self.column))
            self.feed(True)
        self.screen[self.row].overwrite(self.column, cells)
        self.column += len(cells)

    def edit(self, verb, count):
        row, at = self.screen[self.row], self.column
        count = min(count, self.width - at)
        if not count:
            return
        if verb == "insert":
            row.part(at)
            row.part(self.width - count)
            row.cells = row.cells[:at] + ["."] * count + row.cells[at:-count]
            return
        row.overwrite(at, "." * count)
        if verb == "delete":
            row.cells = row.cells[:at] + row.cells[at + count :] + ["."] * count
        elif at + count == self.width:
            row.wrapped = False

    def open(self):
        if self.top <= self.row <= self.bottom:
            del self.screen[self.bottom]
            self.screen.insert(self.row, self.new_row())
            if self.row:
                self.screen[self.row - 1].wrapped = False

    def lines(self):
        """Yields each line's text, with the cursor's offset or None."""
        rows, cursor = self.history + self.screen, len(self.history) + self.row
        while len(rows) - 1 > cursor and set(rows[-1].cells) == {"."}:
            rows.pop()
        text, offset = "", None
        for index, row in enumerate(rows):
            joined = row.wrapped and index + 1 < len(rows)
            cells = "".join(row.cells)
            if joined and rows[index + 1].cells[0].isupper():
                cells = cells.removesuffix(".")
            if index == cursor:
                offset = len(text) + min(self.column, len(cells))
            text += cells
            if not joined:
                yield text.rstrip(".").ljust(offset or 0, "."), offset
                text, offset = "", None

    def resize(self, width, height):
        rows = []
        for text, offset in self.lines():
            start = 0
            while True:
                stop = start + width - (text[start + width : start + width + 1] == "_")
                if offset is not None and offset >= start:
                    cursor = len(rows), offset - start
                rows.append(Row(list(text[start:stop].ljust(width, ".")), stop < len(text)))
                if stop >= len(text):
                    break
                start = stop
        first = min(max(0, len(rows) - height), cursor[0])
        self.width, self.row, self.column = width, cursor[0] - first, cursor[1]
        self.history = rows[:first][-HISTORY:]
        self.screen = (rows[first:] + [self.new_row() for _ in range(height)])[:height]
        self.top, self.bottom = 0, height - 1

    def command(self, words):
        match [int(word) if word.isdigit() else word for word in words]:
            case ["text", word]:
                for letter in word:
                    self.write(letter)
            case ["line"]:
                self.feed(False)
            case ["goto", row, column]:
                self.row, self.column = min(row, len(self.screen) - 1), min(column, self.width - 1)
            case ["region", top, bottom] if top < bottom < len(self.screen):
                self.top, self.bottom = top, bottom
            case ["erase" | "insert" | "delete" as verb, count]:
                self.edit(verb, count)
            case ["open"]:
                self.open()
            case ["resize", width, height]:
                self.resize(width, height)
            case ["show"]:
                yield f"cursor {self.row} {self.column}"
                yield from (f"-{row}" for row in self.history)
                yield from (f"|{row}" for row in self.screen)


def solve(text: str) -> str:
    first, *lines = text.splitlines()
    terminal = Terminal(*map(int, first.split()))
    return "".join(f"{shown}\n" for line in lines for shown in terminal.command(line.split()))


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))

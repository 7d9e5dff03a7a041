"""Tables for a terminal and for Markdown. Whatever a cell holds stays text."""

import re
import shutil
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from rich.cells import cell_len, chop_cells

from stumble.core.printable import printable

_GAP = "  "
_NARROWEST = 12
# Besides CommonMark's own marks, those that start a formula or a bare link on GitHub.
_MARKUP = re.compile(r"[\\`*\[\]<>|~&#$]|(?<![^\W_])[_@]|_(?![^\W_])|:(?=//)|(?<=www)\.|@(?=[\w-]+\.\w)")
_LIST_MARKER = re.compile(r"^(\d*)([-+=.)])(?=\s|$|[-=])")


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    """None is shown as a dash."""
    right: Collection[str] = ()
    """The columns that are aligned to the right."""
    grouped: bool = False
    """In a terminal, the first column becomes a heading above its rows, which saves its width."""

    def cells(self) -> list[list[str]]:
        return [["-" if cell is None else one_line(str(cell)) for cell in row] for row in self.rows]


def one_line(text: str) -> str:
    return printable(re.sub(r"\s*[\n\t\u2028\u2029]\s*", " ", text.strip("\n")))


def terminal_width() -> int | None:
    """None when stdout is no terminal: a pipe gets each row on one line."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def terminal(table: Table, width: int | None = None) -> str:
    """Plain text, with long cells wrapped to fit `width`, by default the terminal's."""
    skip = int(table.grouped)
    indent, columns, rows = _GAP * skip, [one_line(name) for name in table.columns[skip:]], table.cells()
    widths = [max(map(cell_len, cells)) for cells in zip(columns, *(row[skip:] for row in rows), strict=True)]
    right = [name in table.right for name in table.columns[skip:]]
    if room := width or terminal_width():
        _narrow(widths, right, room - len(indent) - len(_GAP) * (len(widths) - 1))

    def lines(cells: Sequence[str]) -> list[str]:
        wrapped = zip_longest(*map(wrap, cells, widths), fillvalue="")
        return [(indent + _GAP.join(map(_pad, parts, widths, right))).rstrip() for parts in wrapped]

    out, heading = [*lines(columns), *lines(["-" * size for size in widths])], None
    for row in rows:
        if table.grouped and row[0] != heading:
            heading = row[0]
            out += wrap(heading, room) if room else [heading]
        out += lines(row[skip:])
    return "\n".join(out)


def _narrow(widths: list[int], right: list[bool], room: int) -> None:
    """Take from the widest column of text until the row fits. Figures are never wrapped."""
    texts = [index for index, is_figure in enumerate(right) if not is_figure]
    while texts and sum(widths) > room:
        widest = max(texts, key=widths.__getitem__)
        if widths[widest] <= _NARROWEST:
            return
        widths[widest] -= 1


def wrap(text: str, width: int) -> list[str]:
    """Lines of at most `width` cells, broken at spaces where there are any."""
    if cell_len(text) <= width:
        return [text]
    lines: list[str] = []
    for word in text.split():
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, width)
    return lines


def _pad(text: str, width: int, right: bool) -> str:
    space = " " * (width - cell_len(text))
    return space + text if right else text + space


def without(table: Table, column: str) -> Table:
    kept = [index for index, name in enumerate(table.columns) if name != column]
    columns, *rows = ([row[index] for index in kept] for row in (table.columns, *table.rows))
    return replace(table, columns=list(map(str, columns)), rows=rows)


def markdown(table: Table) -> str:
    rule = ["---:" if name in table.right else "---" for name in table.columns]
    header, *body = [[_escape_inline(cell) for cell in row] for row in (table.columns, *table.cells())]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *body))


def _escape_inline(text: str) -> str:
    return _MARKUP.sub(lambda match: "\\" + match[0], one_line(text).strip())


def escape(text: str) -> str:
    """One line of Markdown that reads as `text` and does nothing else."""
    return _LIST_MARKER.sub(r"\1\\\2", _escape_inline(text))

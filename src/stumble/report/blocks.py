"""A document as a list of blocks, written once and shown in a terminal, as Markdown or on the page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from textwrap import indent

from stumble.core.printable import printable
from stumble.core.text import fenced
from stumble.report.table import Table, escape, markdown, one_line, terminal, terminal_width, wrap

_PROSE_WIDTH = 80


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]
    lead: str = ""


@dataclass(frozen=True)
class Code:
    text: str
    syntax: str = ""


Block = Heading | Bullets | Code | Table | str
"""A string is a paragraph."""


def as_text(blocks: Iterable[Block], width: int | None = None) -> str:
    return "\n\n".join(_text(block, width) for block in blocks) + "\n"


def _text(block: Block, width: int | None) -> str:
    match block:
        case Heading(text, level):
            line = one_line(text)
            return line if level > 2 else f"{line}\n{'=-'[level - 1] * min(len(line), _PROSE_WIDTH)}"
        case Bullets(items, lead):
            return "\n".join([_prose(lead), *("- " + _prose(item, margin=2) for item in items)]).lstrip("\n")
        case Code(text):
            return indent(printable(text.rstrip("\n")), "    ")
        case Table():
            return terminal(block, width)
        case _:
            return _prose(block)


def _prose(text: str, margin: int = 0) -> str:
    width = min(terminal_width() or _PROSE_WIDTH, _PROSE_WIDTH)
    return ("\n" + " " * margin).join(wrap(one_line(text), max(width - margin, 20)))


def as_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_markdown, blocks)) + "\n"


def _markdown(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * level} {escape(text)}"
        case Bullets(items, lead):
            return "\n".join([escape(lead), "", *(f"- {escape(item)}" for item in items)]).lstrip("\n")
        case Code(text, syntax):
            return fenced(printable(text), syntax)
        case Table():
            return markdown(block)
        case _:
            return escape(block)

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass
class Section:
    title: str
    hidden: bool
    subsections: list[Section]


def lines(sections: list[Section], prefix: str, depth: int) -> Iterator[str]:
    if depth == 0:
        return
    shown = [section for section in sections if not section.hidden]
    for number, section in enumerate(shown, start=1):
        yield f"{prefix}{number} {section.title}"
        yield from lines(section.subsections, f"  {prefix}{number}.", depth - 1)


def print_outline(sections: list[Section], depth: int) -> int:
    outline = list(lines(sections, "", depth))
    for line in outline:
        print(line)
    return len(outline)

"""Splits docs at their headings, and puts chosen sections together again."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from stumble.context.docs import Page, joined
from stumble.context.markdown import Heading, headings, lines_of

DEEPEST = 6

_UNDERLINE = re.compile(r"([=\-~^\"'`#*+])\1{2,}\s*")
_ASCIIDOC_HEADING = re.compile(r"(={1,6}) +(\S.*)")
_ASCIIDOC_BLOCK = re.compile(r"(-{4,}|\.{4,}|```)")


@dataclass(frozen=True)
class Section:
    title: str
    page: Page
    line: int
    """Counted from 1."""
    text: str


def split(pages: Sequence[Page], depth: int = DEEPEST) -> list[Section]:
    """Every character of a page with any text is in exactly one section."""
    return [section for page in pages if page.text.strip() for section in _sections(page, depth)]


def assembled(sections: Iterable[Section]) -> str:
    by_page = groupby(sections, key=lambda section: section.page)
    return joined([replace(page, text="".join(s.text for s in group)) for page, group in by_page])


def _sections(page: Page, depth: int) -> Iterator[Section]:
    lines = lines_of(page.text)
    found = [heading for heading in _headings(page, lines) if heading.level <= depth]
    marks = [Heading(page.name, 0, 0, 0), *found, Heading("", 0, len(lines), len(lines))]
    start = 0
    for heading, following in pairwise(marks):
        # A heading with nothing under it goes with the next one.
        if "".join(lines[heading.end : following.start]).strip() or following is marks[-1]:
            text = "".join(lines[start : following.start])
            yield Section(heading.title or page.name, page, heading.start + 1, text)
            start = following.start


def _headings(page: Page, lines: list[str]) -> Iterable[Heading]:
    if page.is_code:
        return ()
    if page.name.lower().endswith(".rst"):
        return _underlined(lines)
    return _asciidoc(lines) if page.name.lower().endswith(".adoc") else headings(page.text)


def _underlined(lines: list[str]) -> Iterator[Heading]:
    """In reStructuredText, code is indented, and a style's level is the order in which it first appears."""
    levels: dict[tuple[str, bool], int] = {}
    for index, (title, rule) in enumerate(pairwise(lines)):
        is_text = not title[0].isspace() and not _UNDERLINE.fullmatch(title)
        if is_text and _UNDERLINE.fullmatch(rule) and len(rule.strip()) >= len(title.strip()):
            overlined = index > 0 and lines[index - 1] == rule
            level = levels.setdefault((rule[0], overlined), len(levels) + 1)
            yield Heading(title.strip(), level, index - overlined, index + 2)


def _asciidoc(lines: list[str]) -> Iterator[Heading]:
    opened = None
    for index, line in enumerate(lines):
        if block := _ASCIIDOC_BLOCK.match(line):
            opened = None if opened == block[1] else opened or block[1]
        elif not opened and (found := _ASCIIDOC_HEADING.match(line)):
            yield Heading(found[2].strip(), len(found[1]), index, index + 1)

"""The headings, code blocks and links of a page."""

import re
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"\A---\n[\w-]+:.*?\n---\n", re.DOTALL)


@dataclass(frozen=True)
class Heading:
    title: str
    level: int
    start: int
    end: int
    """Its lines, as a slice."""


@dataclass(frozen=True)
class Fence:
    info: str
    code: str
    start: int
    end: int
    """Its lines, the fences included, as a slice."""

    @property
    def tag(self) -> str:
        found = re.search(r"[\w+#-]+", self.info)
        return found[0].casefold() if found else ""


def lines_of(text: str) -> list[str]:
    """With their ends. Unlike `splitlines`, it counts lines as an editor and `patch` do."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def headings(text: str) -> list[Heading]:
    tokens, lines = _parse(text), lines_of(text)
    return [
        Heading(" ".join(tokens[index + 1].content.split()), int(token.tag[1]), *token.map)
        for index, token in enumerate(tokens)
        if token.type == "heading_open" and token.level == 0 and token.map
        if not lines[token.map[0]].startswith(("    ", "\t"))
    ]


def fences(text: str) -> list[Fence]:
    return [Fence(t.info, t.content, *t.map) for t in _parse(text) if t.type == "fence" and t.map]


def links(text: str) -> list[str]:
    inline = (child for token in _parse(text) for child in token.children or ())
    return [str(token.attrs["href"]) for token in inline if token.type == "link_open"]


def _parse(text: str) -> list["Token"]:
    # The line that closes front matter would make a heading of it.
    return _parser().parse(_FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Without these rules, a fence is still seen when it is indented or directly follows a tag.
    return MarkdownIt("commonmark", {"html": False}).disable("code")

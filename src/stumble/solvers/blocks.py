"""Reads a reply as CommonMark, after mending the slips that models make with fences."""

import re
from dataclasses import dataclass
from functools import cache
from textwrap import dedent

from markdown_it import MarkdownIt

_REASONING = "think|thinking|thought|reasoning"
_OPENS = re.compile(rf"^[ \t]*<({_REASONING})>", re.M | re.I)
_CLOSES_ALONE = re.compile(rf"^[ \t]*</({_REASONING})>|</({_REASONING})>[ \t]*$", re.M | re.I)
_FENCE = re.compile(r"[ \t>]*(?:[-*+] |\d+[.)] )?(`{3,}|~{3,})([^`]*)")
_OPENS_LATE = re.compile(r"([^`]*[^`\s])[ \t]*(```[A-Za-z][\w+#-]*|(?<=:)```|(?<=: )```)[ \t]*")
_CLOSES_LATE = re.compile(r"(.*[^`\s])[ \t]*(```)[ \t]*")
_ONE_LINE = re.compile(r"[ \t]*```(?:([a-z][\w+#-]*) )?([^`].*?)```[ \t]*")


@dataclass(frozen=True, eq=False)
class Block:
    tag: str
    code: str
    closed: bool
    before: str
    """The text between the previous block and this one."""


@cache
def _parser() -> MarkdownIt:
    # Without these rules, a fence is still seen when it is indented or wrapped in <answer> tags.
    return MarkdownIt("commonmark", {"html": False}).disable(["code", "inline"])


def fenced_blocks(text: str) -> list[Block]:
    text = text.replace("\r\n", "\n")
    blocks = _parse(text)
    if all(block.closed for block in blocks) and not _hides_a_fence(text, blocks):
        return blocks
    return _parse(_mended(text))


def _hides_a_fence(text: str, blocks: list[Block]) -> bool:
    """Whether a fence shares its line with prose or code, where CommonMark cannot see it."""
    prose = [block.before for block in blocks] or [text]
    return any("```" in part for part in prose) or any(
        re.search(r"[^`\n]```[ \t]*\n(.*\n)*?```\w", block.code) for block in blocks
    )


def _parse(text: str) -> list[Block]:
    lines, blocks, previous_end = text.split("\n"), [], 0
    for token in _parser().parse(text if text.endswith("\n") else text + "\n"):
        if token.type == "fence" and token.map:
            start, end = token.map
            closed = end - start - 1 > token.content.count("\n")
            tag = re.match(r"[\s{.]*([\w+#-]*)", token.info.casefold())
            before = "\n".join(lines[previous_end:start])
            blocks.append(Block(tag[1] if tag else "", _flush_left(token.content), closed, before))
            previous_end = end
    return blocks


def _flush_left(code: str) -> str:
    return dedent(code) if code.lstrip("\n").startswith((" ", "\t")) else code


def _mended(text: str) -> str:
    """The text with each fence on a line of its own."""
    lines, opened = [], ""
    for line in text.split("\n"):
        if fence := _FENCE.fullmatch(line):
            closes = opened and fence[1].startswith(opened) and not fence[2].strip()
            opened = "" if closes else opened or fence[1]
        elif not opened and (whole := _ONE_LINE.fullmatch(line)):
            line = f"```{whole[1] or ''}\n{whole[2]}\n```"
        elif not opened and (late := _OPENS_LATE.fullmatch(line)):
            line, opened = f"{late[1]}\n{late[2]}", "```"
        elif opened in ("", "```") and line.count("```") == 1 and (late := _CLOSES_LATE.fullmatch(line)):
            line, opened = f"{late[1]}\n{late[2]}", ""
        lines.append(line)
    return "\n".join(lines)


def without_reasoning(text: str) -> str:
    """The reply less its reasoning, in which a draft is never the answer."""
    at = 0
    while opens := _OPENS.search(text, at):
        if _in_fence(text, opens.start()):
            at = opens.end()
            continue
        closes = re.compile(f"</{opens[1]}>", re.I).search(text, opens.end())
        text = text[: opens.start()] + (text[closes.end() :] if closes else "")
    # Some chat templates open the reasoning themselves, so that the reply only closes it.
    for closes in _CLOSES_ALONE.finditer(text):
        if not _in_fence(text, closes.start()):
            return text[closes.end() :]
    return text


def _in_fence(text: str, position: int) -> bool:
    blocks = _parse(text[:position])
    return bool(blocks) and not blocks[-1].closed

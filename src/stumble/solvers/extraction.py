"""Finds the code in a reply, as models really write them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from difflib import SequenceMatcher

from stumble.solvers.blocks import Block, fenced_blocks, without_reasoning

_NOT_CODE_TAGS = frozenset(
    {"bash", "sh", "shell", "zsh", "console", "terminal", "cmd", "powershell", "output", "stdout", "stdin"}
    | {"input", "text", "txt", "plaintext", "json", "yaml", "toml", "diff", "pycon", "markdown", "md"}
)
_ILLUSTRATES = re.compile(r"\b(usage|examples?|outputs?|prints|tests?|run(ning)?|call(ing)?)\b", re.I)
_CORRECTS = re.compile(r"\b(correct(ed|ion)|fix(ed)?|final|updated|revised|instead)\b", re.I)
_SESSION = re.compile(r"\s*(>>>|\$) ")
_DEFINERS = "def|fn|fun|func|function|sub|const|let|var|val|define|defn|proc"


@dataclass(frozen=True)
class Extraction:
    answer: str | None = None
    """The code that the reply puts forward."""
    guesses: tuple[str, ...] = ()
    """Text that may be the real answer, and must earn it: by solving the task or, where there is no
    `answer`, by passing the check."""
    cut_off: bool = False


def extract(reply: str, tags: Collection[str], function: str | None, truncated: bool) -> Extraction:
    """`tags` are the language's names for a fence; `function` is what the code must define, if anything."""
    text = without_reasoning(reply)
    blocks = fenced_blocks(text)
    if blocks and (bare := _before_stray_fence(blocks[0])):
        rest = blocks[0].code
        if truncated and rest.strip():
            return Extraction(guesses=(bare,), cut_off=True)
        return Extraction(guesses=(bare, rest) if rest.strip() else (bare,), cut_off=truncated)
    if not blocks and not truncated:
        return Extraction(guesses=_bare(text))
    blocks = [block for block in blocks if block.code.strip() or (truncated and not block.closed)]
    if not blocks:
        return Extraction(cut_off=truncated)
    drafts = _defining(blocks, function)
    chosen = _last_whole_answer(drafts or blocks, tags)
    if truncated and not chosen.closed:
        return Extraction(cut_off=True)
    if not _rank(chosen, tags):
        return Extraction(guesses=(chosen.code,), cut_off=truncated)
    at = blocks.index(chosen)
    later = [block.code for block in blocks[:at:-1] if _rank(block, tags) and block.closed]
    helpers = [b.code for b in blocks[:at] if drafts and b not in drafts and b.tag == chosen.tag]
    return Extraction(chosen.code, (*later[:2], *(["\n".join([*helpers, chosen.code])] if helpers else [])))


def _bare(text: str) -> tuple[str, ...]:
    inline = re.fullmatch(r"\s*(`+)([^`].*?)\1\s*", text, re.S)
    code = inline[2] if inline else text
    return (code.strip("\n") + "\n",) if code.strip() else ()


def _before_stray_fence(first: Block) -> str | None:
    """The text before a fence that closes code which no fence opened."""
    stray = not first.tag and (not first.closed or re.search(r"^```\w", first.code, re.M))
    before = first.before.strip("\n")
    return before + "\n" if stray and before.strip() and not before.rstrip().endswith(":") else None


def _rank(block: Block, tags: Collection[str]) -> int:
    if block.tag in tags:
        return 2
    return 0 if block.tag in _NOT_CODE_TAGS else 1


def _defining(blocks: list[Block], function: str | None) -> list[Block]:
    if not function:
        return []
    name = re.escape(function)
    definition = re.compile(rf"\b({_DEFINERS})\s+{name}\b|^{name}\s*=", re.M)
    return [block for block in blocks if definition.search(block.code)]


def _last_whole_answer(blocks: list[Block], tags: Collection[str]) -> Block:
    """A later block replaces an earlier one, unless it only illustrates it."""
    chosen = blocks[0]
    for block in blocks[1:]:
        if _replaces(block, chosen, _rank(block, tags) - _rank(chosen, tags)):
            chosen = block
    return chosen


def _replaces(block: Block, earlier: Block, rank_gain: int) -> bool:
    if rank_gain > 0:
        return True
    lines, earlier_lines = _lines(block), _lines(earlier)
    excerpt = block.closed and 2 * len(lines) <= len(earlier_lines) and set(lines) <= set(earlier_lines)
    if excerpt or _SESSION.match(block.code):
        return False
    if SequenceMatcher(None, earlier_lines, lines, autojunk=False).ratio() >= 0.5:
        return True
    lead_in = block.before.strip().rpartition("\n")[2]
    if _CORRECTS.search(lead_in) and not _ILLUSTRATES.search(lead_in):
        return block.tag not in _NOT_CODE_TAGS
    if block.closed and 2 * len(block.code) < len(earlier.code):  # a snippet, unless it solves the task
        return False
    illustrates = _ILLUSTRATES.search(lead_in) and len(block.code) < len(earlier.code)
    return rank_gain == 0 and not illustrates and not (lines and "example usage" in lines[0].casefold())


def _lines(block: Block) -> list[str]:
    return [line.strip() for line in block.code.split("\n") if line.strip()]

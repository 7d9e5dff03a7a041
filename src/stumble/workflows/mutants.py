"""Small wrong changes to a reference. They are made on tokens, so they suit any language."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass

_SWAPS = {
    "<": ("<=", ">"),
    "<=": ("<", ">"),
    ">": (">=", "<"),
    ">=": (">", "<"),
    "==": ("!=",),
    "!=": ("==",),
    "===": ("!==",),
    "!==": ("===",),
    "+": ("-",),
    "-": ("+",),
    "*": ("+",),
    "/": ("*",),
    "//": ("*",),
    "%": ("*",),
    "+=": ("-=",),
    "-=": ("+=",),
    "&&": ("||",),
    "||": ("&&",),
    "and": ("or",),
    "or": ("and",),
    "not": ("",),
    "True": ("False",),
    "False": ("True",),
    "true": ("false",),
    "false": ("true",),
    "min": ("max",),
    "max": ("min",),
    "any": ("all",),
    "all": ("any",),
    "break": ("continue",),
    "continue": ("break",),
}
# In Python `//` divides and `#` starts a comment; elsewhere `//` and `--` do, when a space follows.
_PYTHON_COMMENT = r"#[^\n]*|if __name__ == .*"
_OTHER_COMMENT = r"(?://|--|#) [^\n]*|/\*[\s\S]*?\*/"
_STRING = r'"""[\s\S]*?"""|\'\'\'[\s\S]*?\'\'\'|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'|`[^`]*`'
_TOKEN = r"\d+\.\d+|\w+|->|=>|<-|\+\+|--|\*\*|<<|>>|[=!]==|[-+*/<>=!]=|&&|\|\||//|\S"


@dataclass(frozen=True)
class Mutant:
    line: int
    before: str
    after: str
    """That line, before and after."""
    code: str


def mutants(code: str, extension: str, most: int, seed: int) -> list[Mutant]:
    """All of them in the order of their lines, or a seeded sample of `most`."""
    every = list(_every_mutant(code, _PYTHON_COMMENT if extension == ".py" else _OTHER_COMMENT))
    chosen = random.Random(seed).sample(range(len(every)), min(most, len(every)))
    return [every[index] for index in sorted(chosen)]


def _every_mutant(code: str, comment: str) -> Iterator[Mutant]:
    for token in re.finditer(f"{comment}|{_STRING}|{_TOKEN}", code):
        text, line = token[0], code.count("\n", 0, token.start())
        is_number = text.isascii() and text.isdecimal()
        for new in (str(int(text) + 1),) if is_number else _SWAPS.get(text, ()):
            changed = code[: token.start()] + new + code[token.end() :]
            yield Mutant(line + 1, code.split("\n")[line].strip(), changed.split("\n")[line].strip(), changed)

"""Names a diagnostic: by its code, or by what is left of its message without the particulars."""

import re
from functools import lru_cache

from stumble.core.verdict import Diagnostic

_LONGEST = 100
_PARTICULARS = re.compile(
    r"""(?<!\w)(?:'[^']*'|"[^"]*"|`[^`']*[`']|‘[^’]*’|“[^”]*”)"""  # quoted
    r"|(?<![\w.-])[\w.-]*(?:/[\w.-]+)+"  # a path
    r"|\b0x[0-9a-fA-F]+\b|\b\d+(?:[.:]\d+)*\b"
)
_NAME_AT_END = re.compile(r": [\w.]+$")
_SAYS_NOTHING = ("", "error")


def has_code(diagnostic: Diagnostic) -> bool:
    return (diagnostic.code or "").casefold() not in _SAYS_NOTHING


def diagnostic_name(diagnostic: Diagnostic) -> str:
    return str(diagnostic.code) if has_code(diagnostic) else shape(diagnostic.message)


@lru_cache(maxsize=1024)
def shape(message: str) -> str:
    """`'x' undeclared on line 3` becomes `_ undeclared on line _`."""
    line = message.strip().partition("\n")[0][: 4 * _LONGEST]
    blanked = _NAME_AT_END.sub(": _", " ".join(_PARTICULARS.sub("_", line).split()))
    return blanked[:_LONGEST] or "(no message)"

"""Finds syntax that a model borrowed from another language, on the line where the parser stopped."""

import re
from functools import lru_cache

from stumble.core.verdict import Diagnostic

_BORROWED = re.compile(
    r"\b(?:while|for|foreach|loop|do|return|break|continue|switch|case|elif|elsif|def|func|function|lambda|var"
    r"|const|mut|class|struct|enum|interface|new|try|catch|except|throw|raise|async|await|yield|from|use"
    r"|require|and|or|not|null|nil)\b|[-+*/%:]=|\+\+|\*\*|===|!==|=>|\.\.\.?|\?\?"
)
_NOT_CODE = re.compile(r'"(?:\\.|[^"\\\n])*"|(?:^|(?<=\s))(?://|#|--).*', re.MULTILINE)
_PARSE_ERROR = re.compile(r"unexpected|syntax|pars(?:e|ing)|^expected|expected\.?$", re.IGNORECASE)
_UNEXPECTED = re.compile(
    r"""unexpected (?:token |keyword |name |character )?["'`]?([^\s"'`,]+)""", re.IGNORECASE
)


def borrowed(code: str) -> list[str]:
    """The keywords and operators in this code that many languages have and some lack."""
    return _BORROWED.findall(_NOT_CODE.sub('""', code))


def names_its_token(diagnostic: Diagnostic) -> bool:
    return _UNEXPECTED.search(diagnostic.message) is not None


@lru_cache(maxsize=1024)
def _is_parse_error(code: str, message: str) -> bool:
    return any(map(_PARSE_ERROR.search, (code, message)))


def suspected(diagnostic: Diagnostic, code: str | None) -> list[str]:
    """Those on the blamed line. If the message names the token that it met, only that or the one before."""
    if not (code and diagnostic.line and diagnostic.stage in ("check", "build")):
        return []
    if not _is_parse_error(diagnostic.code or "", diagnostic.message):
        return []
    line = "".join(code.split("\n", diagnostic.line)[diagnostic.line - 1 : diagnostic.line])
    if not (met := _UNEXPECTED.search(diagnostic.message)):
        return borrowed(line)
    token = met[1]
    return [
        word
        for word in borrowed(line)
        if word == token
        or (token in word and not token.isalnum())
        or re.search(rf"{re.escape(word)}\s*{re.escape(token)}", line)
    ]

"""What the docs that a solver saw do and do not name."""

import difflib
import re
from collections.abc import Iterable
from functools import cached_property

from stumble.analysis.syntax import borrowed

_CODE = re.compile(r"^ *(```|~~~).*?\n(.*?)^ *\1|`([^`\n]+)`", re.DOTALL | re.MULTILINE)
_NAME = re.compile(r"[A-Za-z_]\w*(?:(?:\.|::|/)[A-Za-z_]\w*)*")
_SEPARATOR = re.compile(r"\.|::|/")
_HINT = re.compile(r"(?:did you mean|perhaps you meant|similar name\w*)\W{1,4}([\w.:/]*\w)", re.IGNORECASE)
_SIMILAR = 0.6


class Docs:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def _code(self) -> str:
        """The docs' code, or all of them if they mark none. In prose, `length` is only a word."""
        return "\n".join(block or span for _, block, span in _CODE.findall(self.text)) or self.text

    @cached_property
    def _names(self) -> set[str]:
        whole = set(_NAME.findall(self._code))
        return whole | {part for name in whole for part in _SEPARATOR.split(name)}

    @cached_property
    def syntax(self) -> set[str]:
        return set(borrowed(self._code))

    def says(self, word: str) -> bool:
        return _holds(self.text, word)

    def names(self, name: str) -> bool:
        return _holds(self._code if name.isalpha() and name.islower() else self.text, name)

    def nearest(self, name: str, invented: Iterable[str]) -> str | None:
        """The most similar name in the docs' code. `length` is near `array_length`, for all its length."""
        real = sorted(self._names.difference(invented))
        words = _words(name)

        def likeness(other: str) -> float:
            theirs = _words(other)
            shared = len(words & theirs) / len(words | theirs) if words else 0.0
            matcher = difflib.SequenceMatcher(None, name.lower(), other.lower())
            spelling = matcher.ratio() if matcher.real_quick_ratio() >= _SIMILAR else 0.0
            return max(spelling, 0.5 + shared / 2.5 if shared else 0.0) + spelling / 100

        best = max(real, key=likeness, default=None)
        return best if best and likeness(best) >= _SIMILAR else None


def _holds(text: str, word: str) -> bool:
    return word in text and re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text) is not None


def _words(name: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Za-z][a-z0-9]*", name)}


def hinted_name(output: str) -> str | None:
    """The name that the toolchain itself suggests."""
    found = _HINT.search(output)
    return found[1] if found else None

"""What the docs that a solver saw do and do not name."""

import difflib
import re
from collections.abc import Collection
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
    def _names(self) -> dict[str, set[str]]:
        """Each name in the code, whole and in parts, with its words."""
        whole = set(_NAME.findall(self._code))
        parts = {part for name in whole for part in _SEPARATOR.split(name)}
        return {name: _words(name) for name in sorted(whole | parts)}

    @cached_property
    def syntax(self) -> set[str]:
        return set(borrowed(self._code))

    def says(self, word: str) -> bool:
        return _holds(self.text, word)

    def names(self, name: str) -> bool:
        return _holds(self._code if name.isalpha() and name.islower() else self.text, name)

    def nearest(self, name: str, invented: Collection[str]) -> str | None:
        """The docs' most similar name, by spelling or by words: `length` is near `array_length`."""
        real, words = [other for other in self._names if other not in invented], _words(name)

        def likeness(other: str) -> tuple[float, float]:
            shared = len(words & self._names[other]) / (len(words | self._names[other]) or 1)
            spelling = difflib.SequenceMatcher(None, name.lower(), other.lower()).ratio()
            return max(spelling, 0.5 + shared / 2.5 if shared else 0.0), spelling

        related = [other for other in real if not words.isdisjoint(self._names[other])]
        best = max(
            [*difflib.get_close_matches(name, real, cutoff=_SIMILAR), *related], key=likeness, default=None
        )
        return best if best and likeness(best)[0] >= _SIMILAR else None


def _holds(text: str, word: str) -> bool:
    return word in text and re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text) is not None


def _words(name: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Za-z][a-z0-9]*", name)}


def hinted_name(output: str) -> str | None:
    """The name that the toolchain itself suggests."""
    found = _HINT.search(output)
    return found[1] if found else None

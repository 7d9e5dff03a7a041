"""Makes text from models and compilers safe to print."""

import re

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """The text with terminal escapes, direction overrides and lone surrogates spelt out."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)

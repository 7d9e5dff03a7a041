"""Token counts where the model's tokenizer is not at hand."""

from collections.abc import Sequence

from stumble.core.trial import Message

REPLY_ROOM = 512
"""The least room for a reply that makes a prompt worth sending."""

_FRAMING = 16
"""No chat template spends more tokens than this on one message's role and delimiters."""


def estimate_tokens(text: str) -> int:
    """About four bytes to a token, as in English prose. Code takes somewhat more tokens."""
    return -(-_size(text) // 4)


def likely_tokens(messages: Sequence[Message]) -> int:
    return sum(estimate_tokens(message.content) for message in messages)


def most_tokens(messages: Sequence[Message]) -> int:
    """An upper bound, since a token holds at least one byte."""
    return _FRAMING + sum(_size(message.content) + _FRAMING for message in messages)


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))

"""What requests cost, in US dollars. An unknown price is None, never 0."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from stumble.core.trial import REFERENCE, Message, Usage
from stumble.providers import catalogue
from stumble.providers.entry import ModelEntry
from stumble.providers.tokens import most_tokens

_FREE = ("local", REFERENCE)
_CACHE_WRITE_PREMIUM = 1.25
"""What Anthropic and OpenAI charge for writing to the cache, against plain input."""


class _Rates(NamedTuple):
    input: float
    cached: float
    written: float
    output: float


def cost(entry: ModelEntry, usage: Usage, written_tokens: int = 0) -> float | None:
    """`written_tokens` are those of the input that went into the provider's cache."""
    if entry.provider in _FREE:
        return 0.0
    if usage.input_tokens is None or usage.output_tokens is None:
        return None
    if (rates := _rates(entry, usage.input_tokens)) is None:
        return None
    cached = usage.cached_tokens or 0
    plain = max(usage.input_tokens - cached - written_tokens, 0)
    tokens = (plain, cached, written_tokens, usage.output_tokens)
    return sum(count * rate for count, rate in zip(tokens, rates, strict=True)) / 1e6


def worst_cost(entry: ModelEntry, messages: Sequence[Message]) -> float | None:
    """The most that a request can cost: a token for each byte, at the dearest rate, and the longest reply."""
    if entry.provider in _FREE:
        return 0.0
    tokens = most_tokens(messages)
    if (rates := _rates(entry, tokens)) is None:
        return None
    return (tokens * max(rates.input, rates.cached, rates.written) + entry.token_limit * rates.output) / 1e6


def _rates(entry: ModelEntry, input_tokens: int) -> _Rates | None:
    if price := entry.price:
        cached = price.input if price.cached is None else price.cached
        premium = _CACHE_WRITE_PREMIUM if entry.provider in ("anthropic", "openai", "openrouter") else 1
        return _Rates(price.input, cached, price.input * premium, price.output)
    if (model := catalogue.find(entry.service, entry.model_id)) is None:
        return None
    from genai_prices.types import TieredPrices

    listed = model.get_prices(datetime.now(UTC))

    def rate(name: str, default: float | None = None) -> float | None:
        value = getattr(listed, name)
        if isinstance(value, TieredPrices):
            value = [value.base, *(tier.price for tier in value.tiers if input_tokens > tier.start)][-1]
        return default if value is None else float(value)

    plain, output = rate("input_mtok"), rate("output_mtok")
    if plain is None or output is None:
        return None
    return _Rates(plain, rate("cache_read_mtok", plain) or 0, rate("cache_write_mtok", plain) or 0, output)

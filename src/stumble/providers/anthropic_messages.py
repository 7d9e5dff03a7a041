"""Anthropic's Messages API."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import anthropic

from stumble.core.trial import Message, Stop, Usage
from stumble.providers.endpoint import Endpoint
from stumble.providers.entry import ModelEntry
from stumble.providers.failures import ApiError
from stumble.providers.wire import (
    CACHE,
    CONNECT_SECONDS,
    SILENCE_SECONDS,
    Draft,
    Json,
    given,
    read_events,
    split_system,
    tokens,
)

_STOPS = {
    "max_tokens": Stop.TRUNCATED,
    "model_context_window_exceeded": Stop.TRUNCATED,
    "refusal": Stop.REFUSED,
}


class Api:
    def __init__(self, entry: ModelEntry, endpoint: Endpoint) -> None:
        self._entry = entry
        self._client = anthropic.AsyncAnthropic(
            api_key=endpoint.key,
            base_url=endpoint.url,
            default_query=dict(endpoint.query),
            max_retries=0,
            timeout=anthropic.Timeout(SILENCE_SECONDS, connect=CONNECT_SECONDS),
        )

    async def send(self, messages: Sequence[Message], max_tokens: int, draft: Draft) -> None:
        system, turns = split_system(messages)
        conversation: list[Any] = [{"role": turn.role, "content": turn.content} for turn in turns]
        request = self._client.messages.with_streaming_response.create(
            model=self._entry.model_id,
            messages=conversation,
            max_tokens=max_tokens,
            stream=True,
            **given(
                system=[{"type": "text", "text": system, **CACHE}] if system.strip() else None,
                output_config=given(effort=self._entry.reasoning_effort),
            ),
        )
        try:
            async with request as response:
                if await read_events(response.iter_bytes(), partial(_take, draft, {})):
                    draft.stop = draft.stop or Stop.END
        except anthropic.APIStatusError as error:
            raise ApiError(error.body, error.status_code, error.response.headers) from None

    async def aclose(self) -> None:
        await self._client.close()


def _take(draft: Draft, counts: Json, event: Json) -> None:
    """A whole message and each of a stream's events use the same names for the same things."""
    message = event.get("message") or event
    delta = event.get("delta") or {}
    for block in (*(message.get("content") or ()), event.get("content_block") or {}, delta):
        draft.text.append(block.get("text", ""))
        draft.reasoning.append(block.get("thinking", ""))
    if usage := message.get("usage"):
        counts.update(given(**usage))
        _take_usage(draft, counts)
    if reason := delta.get("stop_reason") or message.get("stop_reason"):
        draft.stop = _STOPS.get(reason, Stop.END)


def _take_usage(draft: Draft, counts: Json) -> None:
    plain, cached = tokens(counts, "input_tokens"), tokens(counts, "cache_read_input_tokens")
    draft.written_tokens = tokens(counts, "cache_creation_input_tokens") or 0
    draft.usage = Usage(
        input_tokens=None if plain is None else plain + (cached or 0) + draft.written_tokens,
        cached_tokens=cached,
        output_tokens=tokens(counts, "output_tokens"),
        reasoning_tokens=tokens(counts, "output_tokens_details", "thinking_tokens"),
    )

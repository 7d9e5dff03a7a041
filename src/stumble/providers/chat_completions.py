"""Chat Completions, as Moonshot, OpenRouter, Ollama, vLLM and llama.cpp speak it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from stumble.core.trial import Message, Stop, Usage
from stumble.providers.failures import ApiError
from stumble.providers.openai_client import OpenAIClient
from stumble.providers.wire import CACHE, Draft, Json, given, tokens

_STOPS = {"length": Stop.TRUNCATED, "model_length": Stop.TRUNCATED, "content_filter": Stop.REFUSED}
_FAILED = ("error", "abort", "insufficient_system_resource")


class Api(OpenAIClient):
    async def send(self, messages: Sequence[Message], max_tokens: int, draft: Draft) -> None:
        effort = given(reasoning_effort=self.entry.reasoning_effort)
        if self.entry.provider == "openrouter":
            effort = given(extra_body=given(reasoning=given(effort=self.entry.reasoning_effort)))
        request = self.client.chat.completions.with_streaming_response.create(
            model=self.entry.model_id,
            messages=[self._message(message) for message in messages],
            max_tokens=max_tokens,
            stream=True,
            stream_options={"include_usage": True},
            **given(temperature=self.entry.temperature),
            **effort,
        )
        if await self.read(request, partial(_take, draft)):
            draft.stop = draft.stop or Stop.END

    def _message(self, message: Message) -> Any:
        # Behind OpenRouter, Claude caches only what is marked. Other models cache a prefix unasked.
        claude = self.entry.provider == "openrouter" and "anthropic/" in self.entry.model_id
        if claude and message.role == "system":
            return {"role": "system", "content": [{"type": "text", "text": message.content, **CACHE}]}
        return {"role": message.role, "content": message.content}


def _take(draft: Draft, event: Json) -> None:
    choice = (event.get("choices") or [{}])[0]
    if usage := event.get("usage") or choice.get("usage"):
        _take_usage(draft, usage)
    reason = choice.get("finish_reason")
    if choice.get("error") or reason in _FAILED:
        raise ApiError(choice.get("error") or f"the reply ended with {reason!r}")
    message = choice.get("delta") or choice.get("message") or {}
    content = message.get("content") or ""
    draft.text += [part.get("text", "") for part in content] if isinstance(content, list) else [content]
    draft.reasoning.append(message.get("reasoning_content") or message.get("reasoning") or "")
    if refusal := message.get("refusal"):
        draft.text.append(refusal)
        draft.stop = Stop.REFUSED
    if reason:
        draft.stop = draft.stop or _STOPS.get(reason, Stop.END)


def _take_usage(draft: Draft, usage: Json) -> None:
    cached = tokens(usage, "prompt_tokens_details", "cached_tokens")
    charged = usage.get("cost")
    draft.written_tokens = tokens(usage, "prompt_tokens_details", "cache_write_tokens") or 0
    draft.usage = Usage(
        input_tokens=tokens(usage, "prompt_tokens"),
        cached_tokens=tokens(usage, "cached_tokens") if cached is None else cached,
        output_tokens=tokens(usage, "completion_tokens"),
        reasoning_tokens=tokens(usage, "completion_tokens_details", "reasoning_tokens"),
        # With the user's own upstream key, OpenRouter's figure is only its fee.
        cost_usd=charged if isinstance(charged, int | float) and not usage.get("is_byok") else None,
    )

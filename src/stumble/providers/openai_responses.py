"""OpenAI's Responses API."""

import hashlib
import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from stumble.core.trial import Message, Stop, Usage
from stumble.providers.failures import ApiError
from stumble.providers.openai_client import OpenAIClient
from stumble.providers.wire import Draft, Json, given, split_system, tokens

_ENDED = ("response.completed", "response.incomplete", "response.failed")
_INCOMPLETE = {"max_output_tokens": Stop.TRUNCATED, "content_filter": Stop.REFUSED}


class Api(OpenAIClient):
    async def send(self, messages: Sequence[Message], max_tokens: int, draft: Draft) -> None:
        system, turns = split_system(messages)
        conversation: list[Any] = [{"role": turn.role, "content": turn.content} for turn in turns]
        if system and _needs_breakpoint(self.entry.model_id):
            docs = {"type": "input_text", "text": system, "prompt_cache_breakpoint": {"mode": "explicit"}}
            conversation.insert(0, {"role": "developer", "content": [docs]})
        elif system:
            conversation.insert(0, {"role": "developer", "content": system})
        request = self.client.responses.with_streaming_response.create(
            model=self.entry.model_id,
            input=conversation,
            max_output_tokens=max_tokens,
            stream=True,
            store=False,
            prompt_cache_key=hashlib.sha256(system.encode()).hexdigest()[:32],
            **given(
                temperature=self.entry.temperature,
                reasoning=given(effort=self.entry.reasoning_effort, mode=self.entry.reasoning_mode),
            ),
        )
        await self.read(request, partial(_take, draft))


def _needs_breakpoint(name: str) -> bool:
    """From GPT-5.6 on, a prefix is cached up to a breakpoint. Earlier models have no such field."""
    version = re.match(r"gpt-(\d+)(?:\.(\d+))?", name)
    return version is not None and (int(version[1]), int(version[2] or 0)) >= (5, 6)


def _take(draft: Draft, event: Json) -> None:
    kind = event.get("type")
    if kind == "response.output_text.delta":
        draft.text.append(event["delta"])
    elif kind in _ENDED:
        _take_response(draft, event["response"])
    elif kind is None:
        _take_response(draft, event)


def _take_response(draft: Draft, response: Json) -> None:
    usage = response.get("usage")
    draft.written_tokens = tokens(usage, "input_tokens_details", "cache_write_tokens") or 0
    draft.usage = Usage(
        input_tokens=tokens(usage, "input_tokens"),
        cached_tokens=tokens(usage, "input_tokens_details", "cached_tokens"),
        output_tokens=tokens(usage, "output_tokens"),
        reasoning_tokens=tokens(usage, "output_tokens_details", "reasoning_tokens"),
    )
    status = response.get("status") or "completed"
    reason = (response.get("incomplete_details") or {}).get("reason")
    if response.get("error") or (status != "completed" and reason not in _INCOMPLETE):
        raise ApiError(response.get("error") or f"the response is {status}")
    answer, thoughts = _parts(response, "message"), _parts(response, "reasoning")
    if answer:
        draft.text = [part.get("text") or part.get("refusal") or "" for part in answer]
    draft.reasoning = ["\n\n".join(part.get("text", "") for part in thoughts)]
    refused = any(part.get("type") == "refusal" for part in answer)
    draft.stop = Stop.REFUSED if refused else _INCOMPLETE.get(reason or "", Stop.END)


def _parts(response: Json, kind: str) -> list[Json]:
    items = [item for item in response.get("output") or () if item.get("type") == kind]
    return [part for item in items for part in item.get("content") or item.get("summary") or ()]

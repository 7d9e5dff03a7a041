"""Google's Gemini API. It caches a repeated prefix unasked."""

from collections.abc import Sequence

import httpx2
from google.genai import Client, errors, types

from stumble.core.trial import Message, Stop, Usage
from stumble.providers.endpoint import Endpoint
from stumble.providers.entry import ModelEntry
from stumble.providers.failures import ApiError
from stumble.providers.wire import SILENCE_SECONDS, Draft, split_system

_FILTERS = (
    "SAFETY",
    "RECITATION",
    "LANGUAGE",
    "BLOCKLIST",
    "PROHIBITED_CONTENT",
    "SPII",
    "ESCALATION",
    "MODEL_ARMOR",
)
_STOPS = {"STOP": Stop.END, "MAX_TOKENS": Stop.TRUNCATED} | dict.fromkeys(_FILTERS, Stop.REFUSED)


class Api:
    def __init__(self, entry: ModelEntry, endpoint: Endpoint) -> None:
        self._entry = entry
        # With a client of its own choosing, the SDK may retry by itself, and holds only 100 connections.
        limits = httpx2.Limits(max_connections=None, max_keepalive_connections=100)
        self._http = httpx2.AsyncClient(limits=limits, params=endpoint.query, follow_redirects=True)
        options = types.HttpOptions(
            base_url=endpoint.url, timeout=SILENCE_SECONDS * 1000, httpx_async_client=self._http
        )
        self._client = Client(vertexai=False, api_key=endpoint.key, http_options=options)

    async def send(self, messages: Sequence[Message], max_tokens: int, draft: Draft) -> None:
        system, turns = split_system(messages)
        contents: list[types.ContentUnionDict] = [
            types.Content(
                role="user" if turn.role == "user" else "model", parts=[types.Part(text=turn.content)]
            )
            for turn in turns
        ]
        config = types.GenerateContentConfig(
            system_instruction=system or None,
            max_output_tokens=max_tokens,
            temperature=self._entry.temperature,
            thinking_config=_thinking(self._entry.reasoning_effort),
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        )
        try:
            async for chunk in await self._client.aio.models.generate_content_stream(
                model=self._entry.model_id, contents=contents, config=config
            ):
                _take(draft, chunk)
        except errors.APIError as error:
            status = error.code if isinstance(error.code, int) and error.code >= 400 else None
            raise ApiError(error.details, status, getattr(error.response, "headers", None)) from None

    async def aclose(self) -> None:
        await self._http.aclose()
        self._client.close()


def _thinking(effort: str | None) -> types.ThinkingConfig | None:
    if effort is None:
        return None
    if effort == "none":
        return types.ThinkingConfig(thinking_budget=0)
    return types.ThinkingConfig(thinking_level=types.ThinkingLevel(effort.upper()), include_thoughts=True)


def _take(draft: Draft, chunk: types.GenerateContentResponse) -> None:
    if usage := chunk.usage_metadata:
        draft.usage = Usage(
            input_tokens=usage.prompt_token_count,
            cached_tokens=usage.cached_content_token_count,
            # Gemini leaves out a count that is zero, and counts thoughts apart from the answer.
            output_tokens=(usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0),
            reasoning_tokens=usage.thoughts_token_count,
        )
    if chunk.prompt_feedback and chunk.prompt_feedback.block_reason:
        draft.stop = Stop.REFUSED
    for candidate in (chunk.candidates or ())[:1]:
        for part in (candidate.content and candidate.content.parts) or ():
            (draft.reasoning if part.thought else draft.text).append(part.text or "")
        if (reason := candidate.finish_reason) and reason != types.FinishReason.FINISH_REASON_UNSPECIFIED:
            if reason.value not in _STOPS:
                raise ApiError(f"the reply ended with {reason.value}")
            draft.stop = _STOPS[reason.value]

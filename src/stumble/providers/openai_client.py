"""OpenAI's SDK, as both of its APIs use it."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any

import openai

from stumble.providers.endpoint import Endpoint
from stumble.providers.entry import ModelEntry
from stumble.providers.failures import ApiError
from stumble.providers.wire import CONNECT_SECONDS, SILENCE_SECONDS, Json, read_events


class OpenAIClient:
    def __init__(self, entry: ModelEntry, endpoint: Endpoint) -> None:
        self.entry = entry
        self.client = openai.AsyncOpenAI(
            api_key=endpoint.key,
            base_url=endpoint.url,
            default_query=dict(endpoint.query),
            max_retries=0,
            timeout=openai.Timeout(SILENCE_SECONDS, connect=CONNECT_SECONDS),
        )
        if entry.provider != "openai":  # the SDK reads these from the environment, for OpenAI's eyes only
            self.client.organization = self.client.project = None

    async def read(self, request: AbstractAsyncContextManager[Any], take: Callable[[Json], None]) -> bool:
        try:
            async with request as response:
                return await read_events(response.iter_bytes(), take)
        except openai.APIStatusError as error:
            raise ApiError(error.body, error.status_code, error.response.headers) from None

    async def aclose(self) -> None:
        await self.client.close()

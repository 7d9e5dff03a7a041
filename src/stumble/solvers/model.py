"""A model behind a provider."""

import json
from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

from stumble.core.hashing import data_hash
from stumble.core.run import Pin
from stumble.core.trial import Message, Reply
from stumble.providers import ModelEntry, open_provider, worst_cost
from stumble.providers.base import Provider
from stumble.solvers.base import Assignment, Solver


class ModelSolver(Solver):
    reads_docs = True
    takes_feedback = True

    def __init__(self, entry: ModelEntry, say: Callable[[str], None]) -> None:
        self.entry = entry
        self.name = entry.solver
        self.provider = entry.provider + (f" at {_host(entry.base_url)}" if entry.base_url else "")
        self._say = say
        self._client: Provider | None = None

    def connect(self) -> Provider:
        """Raises BadInput if a key or a package is missing."""
        self._client = self._client or open_provider(self.entry, self._say)
        return self._client

    async def send(self, messages: Sequence[Message]) -> Reply:
        return await self.connect().ask(messages)

    async def ask(self, assignment: Assignment, messages: Sequence[Message]) -> Reply:
        return await self.send(messages)

    def pin(self, assignment: Assignment) -> tuple[str, Pin]:
        parameters = self.entry.pin()
        return f"solver:{self.name}", Pin(data_hash(parameters), json.dumps(parameters, sort_keys=True))

    def worst_cost(self, messages: Sequence[Message]) -> float | None:
        return worst_cost(self.entry, messages)

    async def aclose(self) -> None:
        client, self._client = self._client, None
        if client:
            await client.aclose()


def _host(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2]

"""The seam of the providers: messages in, a reply or a typed failure out."""

from collections.abc import Sequence
from typing import Protocol

from stumble.core.errors import InfraError
from stumble.core.trial import Message, Reply


class Transient(InfraError):
    """Worth asking again: a rate limit, overload, a timeout, a dropped stream, an empty 200."""

    def __init__(self, message: str, *, retry_after: float | None = None, throttled: bool = False) -> None:
        super().__init__(message)
        self.retry_after = retry_after
        self.throttled = throttled
        self.cost_usd: float | None = 0.0
        """What the failed request was still charged. None if a reply had begun and its cost is unknown."""


class Rejected(InfraError):
    """The provider will never take this request: an unknown model, a parameter that it lacks."""


class TooLong(Rejected):
    """The conversation does not fit the model's window."""


class ProviderDown(InfraError):
    """No request to this provider can succeed until a person acts: a bad key, spent credit."""


class Provider(Protocol):
    """One model with its options. The docs are in the system message, so that is the prefix to cache."""

    async def ask(self, messages: Sequence[Message]) -> Reply:
        """One request, with no retry of its own. Raises one of the three failures above."""

    async def aclose(self) -> None: ...

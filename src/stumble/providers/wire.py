"""What the hosted APIs share: a reply that is put together from a stream of JSON events."""

import json
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from stumble.core.trial import Message, Stop, Usage
from stumble.providers.failures import ApiError

Json = dict[str, Any]

CONNECT_SECONDS = 20
SILENCE_SECONDS = 1800
"""How long a server may send nothing. A model that reasons at length can be silent for many minutes."""

CACHE = {"cache_control": {"type": "ephemeral"}}


@dataclass
class Draft:
    """A reply as it arrives."""

    text: list[str] = field(default_factory=list)
    reasoning: list[str] = field(default_factory=list)
    stop: Stop | None = None
    """None until the server says that the reply has ended."""
    usage: Usage = field(default_factory=Usage)
    written_tokens: int = 0
    """Input tokens that went into the cache."""


class Wire(Protocol):
    """One API, on its SDK."""

    async def send(self, messages: Sequence[Message], max_tokens: int, draft: Draft) -> None:
        """Make one request and fill the draft. Raises ApiError for an error that the server reports."""

    async def aclose(self) -> None: ...


def split_system(messages: Sequence[Message]) -> tuple[str, list[Message]]:
    system = "\n\n".join(message.content for message in messages if message.role == "system")
    return system, [message for message in messages if message.role != "system"]


def given(**parameters: Any) -> Json:
    return {name: value for name, value in parameters.items() if value is not None and value != {}}


def tokens(usage: Any, *path: str) -> int | None:
    """The count at `path`, or None if the server left it out or sent something that is no count."""
    for key in path:
        usage = usage.get(key) if isinstance(usage, dict) else None
    return usage if type(usage) is int and usage >= 0 else None


async def read_events(chunks: AsyncIterator[bytes], take: Callable[[Json], None]) -> bool:
    """Hand over each server-sent event, or the body of a server that ignored the request to stream.

    Returns whether the body is known to be whole. The SDKs' own readers yield nothing for a plain body, and
    build a typed object for every token.
    """
    body: list[bytes] = []
    data: list[bytes] = []
    streamed = done = False
    async for line in _lines(chunks):
        if line.startswith(b"data:"):
            streamed = True
            data.append(line[5:].strip())
        elif not streamed:
            body.append(line)
        elif not line and data:
            event, data = b"\n".join(data), []
            if event == b"[DONE]":
                done = True
            elif event:
                take(_parse(event))
    if not streamed:
        take(_parse(b"\n".join(line for line in body if not line.startswith(b":"))))
    return done or not streamed


async def _lines(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    # Split as bytes: as text, U+2028 inside a JSON string would count as the end of a line.
    rest = b""
    async for chunk in chunks:
        *lines, rest = (rest + chunk).split(b"\n")
        for line in lines:
            yield line.rstrip(b"\r")
    yield rest
    yield b""


def _parse(data: bytes) -> Json:
    text = data.decode(errors="replace")
    try:
        event = json.loads(text)
    except ValueError:
        event = None
    if not isinstance(event, dict):
        raise ApiError(f"not a JSON object: {text}" if text.strip() else "an empty body")
    if event.get("error") or event.get("type") == "error" or event.get("object") == "error":
        raise ApiError(event)
    return event

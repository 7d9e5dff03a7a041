"""The models that genai-prices lists. The newest are missing from it, and must still run."""

import re
from functools import cache
from typing import TYPE_CHECKING

from stumble.core.errors import nearest
from stumble.providers.services import Service

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo

_WORD = re.compile(r"[a-z]{3,}")


def _models(service: Service) -> "list[ModelInfo]":
    if service.catalogue_id is None:
        return []
    from genai_prices.data_snapshot import get_snapshot

    return get_snapshot().find_provider(None, service.catalogue_id, None).models


def names(service: Service) -> list[str]:
    # Google's list also holds the Claude models that it resells, which the Gemini API does not serve.
    resold = ("claude-",) if service.catalogue_id == "google" else ()
    return [model.id for model in _models(service) if not model.id.startswith(resold)]


@cache
def find(service: Service, name: str) -> "ModelInfo | None":
    return next((model for model in _models(service) if model.is_match(name)), None)


def respelt(service: Service, name: str) -> str | None:
    """The listed model that `name` becomes once its words are mended. A new version number is no typo."""
    if find(service, name):
        return None
    words = {word for known in names(service) for word in _WORD.findall(known)}
    mended = _WORD.sub(lambda word: nearest(word[0], words, cutoff=0.75) or word[0], name)
    return mended if find(service, mended) else None

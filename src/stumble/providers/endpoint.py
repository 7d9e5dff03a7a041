"""Where a hosted model is, the key that opens it, and what its server says of itself."""

from dataclasses import dataclass, field
from functools import cache
from urllib.parse import parse_qsl, urlsplit

from stumble.core.errors import BadInput
from stumble.providers import catalogue
from stumble.providers.entry import ModelEntry
from stumble.providers.keys import secret, setting, url_fault

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_WINDOW_FIELDS = ("max_model_len", "context_length", "context_window", "max_context_length")


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    """Without its query, which SDKs would put in front of their paths."""
    query: tuple[tuple[str, str], ...] = field(repr=False)
    key: str = field(repr=False)
    key_env: str

    @property
    def address(self) -> str:
        """The URL as it may be shown."""
        parts = urlsplit(self.url)
        return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()


def find_endpoint(entry: ModelEntry) -> Endpoint:
    url = _url(entry)
    key_env, key = _key(entry, url)
    base, _, query = url.partition("?")
    return Endpoint(base.rstrip("/"), tuple(parse_qsl(query)), key, key_env)


def _url(entry: ModelEntry) -> str:
    if entry.base_url:
        return entry.base_url
    for name in entry.service.url_envs:
        if url := setting(name):
            if fault := url_fault(url):
                raise BadInput(f"{name}: {fault}")
            return url
    if entry.service.url is None:
        raise BadInput(
            f"{entry.model}: no endpoint; add --base-url URL (Ollama's is http://localhost:11434/v1), "
            f"or set {entry.service.url_envs[0]}"
        )
    return entry.service.url


def _key(entry: ModelEntry, url: str) -> tuple[str, str]:
    names = (entry.key_env,) if entry.key_env else entry.service.key_envs
    optional = entry.service.url is None and not entry.key_env
    # OpenAI's key goes to no other company's server, unless the user has paired the two.
    if optional and (urlsplit(url).hostname in _LOOPBACK or url == setting("OPENAI_BASE_URL")):
        names = (*names, "OPENAI_API_KEY")
    for name in names:
        if key := secret(name):
            if not (key.isascii() and key.isprintable()):
                raise BadInput(f"{name} holds a character that no key has; copy the key again")
            return name, key
    if optional:
        return names[0], "none"
    raise BadInput(
        f"{entry.model}: no key; set {names[0]} in the environment, "
        "or in a .env file in this folder or one above"
    )


def context_window(entry: ModelEntry) -> int | None:
    if entry.context_window:
        return entry.context_window
    if entry.service.catalogue_id is None:
        return served_models(find_endpoint(entry)).get(entry.model_id)
    model = catalogue.find(entry.service, entry.model_id)
    return model.context_window if model else None


@cache
def served_models(endpoint: Endpoint) -> dict[str, int | None]:
    """Each model on an OpenAI-compatible server, with its window if that is given. Empty if it won't say."""
    import httpx

    try:
        headers = {"Authorization": f"Bearer {endpoint.key}"}
        response = httpx.get(f"{endpoint.url}/models", params=endpoint.query, headers=headers, timeout=5)
        return {
            str(model["id"]): next((model[f] for f in _WINDOW_FIELDS if type(model.get(f)) is int), None)
            for model in response.json()["data"]
        }
    except (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError):
        return {}

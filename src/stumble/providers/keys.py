"""Keys, from the environment or a `.env` file. They are never put in `os.environ`, which children inherit."""

import io
import os
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from stumble.core.text import read_text

REDACTED = "[redacted]"

_replacements: dict[str, str] = {}


def env_files() -> list[Path]:
    """Every `.env` in this folder and above it, the nearest first."""
    here = Path.cwd()
    return [path for folder in (here, *here.parents) if os.path.isfile(path := folder / ".env")]


def setting(name: str) -> str | None:
    """A variable of the environment, or else of the nearest `.env` that sets it. An empty one is not set."""
    if value := os.environ.get(name, "").strip():
        return value
    from dotenv import dotenv_values

    for path in env_files():
        if not os.access(path, os.R_OK):  # another user's, in a folder above
            continue
        if value := (dotenv_values(stream=io.StringIO(read_text(path))).get(name) or "").strip():
            return value
    return None


def secret(name: str) -> str | None:
    """A `setting` that `scrub` removes from now on."""
    value = setting(name)
    if value is not None:
        hide(value)
    return value


def hide_credentials(url: str) -> None:
    """Have `scrub` remove whatever in this URL could be a credential."""
    parts = urlsplit(url)
    if login := parts.netloc.rpartition("@")[0]:
        _replacements[f"//{login}@"] = "//"
        hide(unquote(parts.password or login))
    for name, value in parse_qsl(parts.query):
        if "version" not in name:
            hide(value)


def url_fault(url: str) -> str | None:
    """Why this cannot be an endpoint, without quoting it."""
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable():
            hide_credentials(url)
            return None
    except ValueError:
        pass
    return "not a URL; write it in full, as in http://localhost:11434/v1"


def scrub(text: str) -> str:
    """The text without any key that this process has read."""
    for hidden in sorted(_replacements, key=len, reverse=True):
        text = text.replace(hidden, _replacements[hidden])
    return text


def hide(value: str) -> None:
    """Have `scrub` remove this value from now on."""
    # A placeholder such as "test" or "12345678" guards nothing, and removing it would break a reply's code.
    plain = value.isalpha() or value.isdigit()
    if len(value) >= (16 if plain else 8):
        _replacements[value] = REDACTED

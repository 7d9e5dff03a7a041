"""Paths under the user's home."""

import os
from pathlib import Path


def expanded(path: str | Path) -> Path:
    """With `~` spelt out. Unlike `Path.expanduser`, an unknown user's is left alone, to fail as a path."""
    return Path(os.path.expanduser(path))


def cache_folder() -> Path:
    """Where Stumble keeps what belongs to no store."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "stumble"

"""Turns users' names into file names."""

import re

from stumble.core.hashing import text_hash


def file_name(name: str) -> str:
    """A name that stays in its folder on every system. One that had to change gets a hash, to stay unique."""
    safe = re.sub(r"[^\w.=-]+", "_", name).strip(".")[-110:]
    return name if safe == name else f"{text_hash(name)[:6]}-{safe}"

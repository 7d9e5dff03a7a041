"""A run, and the pins that say what it was made under."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Pin:
    """One thing that shapes a prompt or a verdict."""

    hash: str
    label: str = ""
    """What a person would call this state of it: a version, a size."""
    text: str | None = field(default=None, compare=False, repr=False)
    """The thing itself, to be stored. Read it back with `Store.pinned_text`."""


@dataclass(frozen=True, slots=True)
class Run:
    id: str
    created: str
    """ISO 8601, in UTC."""
    grid: dict[str, Any]
    """The options of the latest command that worked on it."""
    pins: dict[str, Pin]
    """Keyed `task:SUITE/ID`, `language:NAME`, `toolchain:LANGUAGE`, `context:LANGUAGE/NAME`,
    `solver:NAME`, `limits`, `loop`, `prompts` and `seed`."""
    names: dict[str, str]
    """Each solver's display name, in the order in which they were given."""
    family: str | None = None
    """What a command without `--run-id` finds it by."""


def changes(before: Mapping[str, Pin], after: Mapping[str, Pin]) -> list[str]:
    """A line for each pin that both sides hold and that differs."""

    def line(key: str, old: Pin, new: Pin) -> str:
        was, now = (old.label, new.label) if old.label != new.label else (old.hash[:8], new.hash[:8])
        return f"{key.replace(':', ' ', 1)} changed ({was} -> {now})"

    return [line(key, old, after[key]) for key, old in before.items() if after.get(key, old).hash != old.hash]

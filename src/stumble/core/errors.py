"""Errors that reach users as a message and an exit code, never as a traceback."""

import difflib
from collections.abc import Iterable


class StumbleError(Exception):
    """Base of every error that Stumble raises on purpose."""

    exit_code = 1


class BadInput(StumbleError):
    """A flag, file or name is wrong. The message names the file, the field and the cure."""

    exit_code = 2


class InfraError(StumbleError):
    """The harness's own trouble. It is never a model's score, and running again retries it."""

    exit_code = 3


def nearest(name: str, known: Iterable[str], cutoff: float = 0.0) -> str | None:
    by_folded = {candidate.casefold(): candidate for candidate in known}
    matches = difflib.get_close_matches(name.casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def unknown(kind: str, name: str, known: Iterable[str], cure: str = "") -> BadInput:
    """The error for a name that is not among `known`, with the nearest one that is."""
    match = nearest(name, known)
    message = f"unknown {kind} {name!r}" + (f"; did you mean {match!r}?" if match else ".")
    return BadInput(f"{message} {cure}".strip())

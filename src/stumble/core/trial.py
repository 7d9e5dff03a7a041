"""Trials and their attempts, as the store holds them."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from stumble.core.verdict import Outcome, Verdict

REFERENCE = "reference"
"""The name of the solver that answers with a task's reference solution."""


class Mode(StrEnum):
    FULL_SPEC = "full-spec"
    SPEC_FROM_NL = "spec-from-nl"


class Stop(StrEnum):
    """Why a reply ended."""

    END = "end"
    TRUNCATED = "truncated"
    REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class Usage:
    """What one reply took. A figure that is unknown is None, never 0."""

    input_tokens: int | None = None
    """All of them, cached ones included."""
    cached_tokens: int | None = None
    output_tokens: int | None = None
    """All of them, reasoning included."""
    reasoning_tokens: int | None = None
    cost_usd: float | None = None
    seconds: float | None = None


@dataclass(frozen=True, slots=True)
class Message:
    role: str
    """`system`, `user` or `assistant`."""
    content: str


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    stop: Stop = Stop.END
    usage: Usage = Usage()
    artifacts: dict[str, str] = field(default_factory=dict)
    """Further texts worth keeping, by name: `reasoning`, an agent's `transcript` and `diff`."""


class Cell(NamedTuple):
    """A trial's place in its run's grid."""

    suite: str
    task: str
    language: str
    solver: str
    mode: str
    context: str
    sample: int
    """Counted from 1."""


@dataclass(frozen=True, slots=True)
class Attempt:
    number: int
    """Counted from 1."""
    prompt: tuple[Message, ...]
    """What was added to the conversation for this attempt: the task at first, then feedback."""
    reply: Reply
    code: str | None = None
    verdict: Verdict | None = None
    """None between a reply's arrival and its grading."""
    grading_seconds: float | None = None


@dataclass(frozen=True, slots=True)
class Trial:
    run_id: str
    cell: Cell
    tier: int | None
    outcome: Outcome | None
    """None until the trial has ended."""
    attempts: tuple[Attempt, ...] = ()
    reason: str = ""
    """Why it is `not_applicable` or `infra_error`."""
    cut_short: bool = False
    """Regrading failed its last attempt with attempts to spare. It is scored as it stands until run again."""

    @property
    def scored(self) -> bool:
        return self.outcome is not None and self.outcome.scored

    @property
    def solved(self) -> bool:
        return self.outcome is Outcome.SOLVED

    @property
    def missing(self) -> bool:
        """Whether running again has work to do on it."""
        return self.outcome in (None, Outcome.INFRA_ERROR) or self.cut_short

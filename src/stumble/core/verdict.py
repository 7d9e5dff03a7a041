"""What grading found."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Outcome(StrEnum):
    SOLVED = "solved"
    CHECK_FAILED = "check_failed"
    WRONG_ANSWER = "wrong_answer"
    RUNTIME_ERROR = "runtime_error"
    TIMEOUT = "timeout"
    RESOURCE_LIMIT = "resource_limit"
    NO_CODE = "no_code"
    TRUNCATED = "truncated"
    REFUSED = "refused"
    NOT_APPLICABLE = "not_applicable"
    INFRA_ERROR = "infra_error"

    @property
    def scored(self) -> bool:
        """Whether the outcome counts in a rate."""
        return self not in (Outcome.NOT_APPLICABLE, Outcome.INFRA_ERROR)


class StageResult(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    NOT_RUN = "not_run"


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One error from a toolchain."""

    code: str | None
    message: str
    line: int | None = None
    stage: str = "check"


@dataclass(frozen=True, slots=True)
class Finding:
    """A named failure mode, with its evidence and the owner of its fix."""

    code: str
    owner: str
    evidence: str


@dataclass(frozen=True, slots=True)
class FailedCase:
    """The first case that failed. All of it is held out, so the fix loop decides what a solver sees."""

    number: int
    """Counted from 1."""
    given: str
    expected: str
    got: str
    note: str = ""
    """What the eye would miss, such as a carriage return or a missing last newline."""
    stderr: str = ""


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Outcome
    stages: dict[str, StageResult] = field(default_factory=dict)
    """Every stage that the language or task has, in order, and no other.

    Code has `check`, `verify`, `build` and `run`; a project has `compile`, `functional`, `invariants`
    and `quality`.
    """
    diagnostics: tuple[Diagnostic, ...] = ()
    findings: tuple[Finding, ...] = ()
    output: dict[str, str] = field(default_factory=dict)
    """The toolchain's own output, verbatim, for each stage that failed. It never holds a case."""
    case: FailedCase | None = None
    reason: str = ""
    """Why, when no stage says so: what a language lacks, which cap was hit, what crashed."""
    details: dict[str, Any] = field(default_factory=dict)
    """A grader's further figures, as JSON data: obligations proved, a rubric's score."""

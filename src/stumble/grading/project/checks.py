"""What the graders hand back, and how it adds up to a score."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from stumble.core.text import clip
from stumble.core.verdict import Finding, Outcome
from stumble.tasks.project import ProjectTask

WEIGHTS = {"compile": 0.2, "functional": 0.4, "invariants": 0.3, "quality": 0.1}
_EVIDENCE_CHARS = 400


class NotApplicable(Exception):
    """A grader cannot judge this submission, through no fault of the solver's."""


@dataclass(frozen=True)
class Failure:
    mode: str
    expected: str
    got: str
    """With `expected`, what the fix loop may show of one failure."""
    outcome: Outcome = Outcome.WRONG_ANSWER
    evidence: str = ""
    """For reports, where it is not just `got`. It may hold the answer, and no solver sees it."""
    output: str = ""
    """What the failing code printed, for the classifiers."""


Checks = dict[str, Failure | None]
"""Each check that was made, by name. None is a pass."""


def finding(task: ProjectTask, code: str, evidence: str) -> Finding:
    return Finding(code, task.failure_modes[code].owner, clip(evidence, _EVIDENCE_CHARS))


def one_of_each(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """A trial counts once for a failure mode, with the first evidence of it."""
    first: dict[str, Finding] = {}
    for item in findings:
        first.setdefault(item.code, item)
    return tuple(first.values())


def overall(scores: Mapping[str, float | None]) -> float | None:
    """The weighted mean of the stages that were graded."""
    graded = {stage: score for stage, score in scores.items() if score is not None}
    total = sum(WEIGHTS[stage] for stage in graded)
    return (
        round(sum(WEIGHTS[stage] * score for stage, score in graded.items()) / total, 4) if graded else None
    )

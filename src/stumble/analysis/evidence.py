"""Real examples of a fault, read back from the store."""

import difflib
from dataclasses import dataclass

from stumble.analysis.faults import Sighting
from stumble.analysis.source import Source
from stumble.core.trial import Trial
from stumble.core.verdict import Diagnostic


@dataclass(frozen=True)
class Evidence:
    run_id: str
    suite: str
    task: str
    language: str
    solver: str
    mode: str
    context: str
    sample: int
    attempt: int
    message: str
    line: int | None
    code: str | None
    repair: str | None
    """The diff to the next attempt, where that got past the fault."""


def evidence(source: Source, seen: Sighting, repaired: bool = False) -> Evidence:
    trial = source.trial(seen.run_id, seen.cell)
    codes = {attempt.number: attempt.code for attempt in trial.attempts}
    cause, code = seen.cause, codes[seen.attempt]
    message, line = (cause.message, cause.line) if isinstance(cause, Diagnostic) else (cause.evidence, None)
    repair = diff(code or "", codes.get(seen.attempt + 1) or "") if repaired else None
    return Evidence(seen.run_id, *seen.cell, seen.attempt, message, line, code, repair)


def last_word(trial: Trial) -> Evidence:
    """How a trial's last attempt failed."""
    attempt = trial.attempts[-1]
    verdict, message, line = attempt.verdict, str(trial.outcome), None
    if verdict and (case := verdict.case):
        message += f" on case {case.number}: given {case.given}, expected {case.expected}, got {case.got}"
    elif verdict and verdict.diagnostics:
        message, line = verdict.diagnostics[0].message, verdict.diagnostics[0].line
    return Evidence(trial.run_id, *trial.cell, attempt.number, message, line, attempt.code, None)


def diff(before: str, after: str) -> str:
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm="", n=2)
    return "\n".join(list(lines)[2:])

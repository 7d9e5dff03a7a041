"""Real examples of a fault, read back from the store."""

import difflib
import json
from dataclasses import dataclass

from stumble.analysis.faults import Sighting
from stumble.analysis.projects import is_project
from stumble.analysis.source import Source
from stumble.core.trial import Attempt, Trial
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
    """None for a project, whose message says which of its files is meant."""
    repair: str | None
    """The diff to the next attempt, where that got past the fault."""


def evidence(source: Source, seen: Sighting, repaired: bool = False) -> Evidence:
    attempt, *later = source.trial(seen.run_id, seen.cell).attempts[seen.attempt - 1 :]
    cause = seen.cause
    message, line = (cause.message, cause.line) if isinstance(cause, Diagnostic) else (cause.evidence, None)
    repair = diff(listing(attempt), listing(later[0])) if repaired else None
    code = None if is_project(attempt.verdict) else attempt.code
    return Evidence(seen.run_id, *seen.cell, seen.attempt, message, line, code, repair)


def listing(attempt: Attempt) -> str:
    """An attempt's code as a person would read it. A project's is stored as JSON, from paths to texts."""
    if not (attempt.code and is_project(attempt.verdict)):
        return attempt.code or ""
    files = json.loads(attempt.code)
    return "\n".join(
        f"=== {path} ===\n{'(deleted)' if text is None else text}" for path, text in files.items()
    )


def last_word(trial: Trial) -> Evidence:
    """How a trial's last attempt failed."""
    attempt = trial.attempts[-1]
    verdict, message, line = attempt.verdict, str(trial.outcome), None
    if verdict and (case := verdict.case):
        message += f" on case {case.number}: given {case.given}, expected {case.expected}, got {case.got}"
    elif verdict and verdict.diagnostics:
        message, line = verdict.diagnostics[0].message, verdict.diagnostics[0].line
    code = None if is_project(verdict) else attempt.code
    return Evidence(trial.run_id, *trial.cell, attempt.number, message, line, code, None)


def diff(before: str, after: str) -> str:
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm="", n=2)
    return "\n".join(list(lines)[2:])

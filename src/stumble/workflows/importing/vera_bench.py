"""VeraBench's `results/*.jsonl`: a row for each attempt, and in its later versions the code beside them."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import StrictBool

from stumble.core.documents import Document, OpenFormat, read_json_lines
from stumble.core.text import read_text
from stumble.core.trial import REFERENCE, Attempt, Cell, Mode, Reply, Stop, Trial, Usage
from stumble.core.verdict import Diagnostic, Outcome, StageResult, Verdict
from stumble.tasks.base import Text
from stumble.tasks.foreign.vera_bench import NAME
from stumble.workflows.importing.history import Amount, History, Number

MARK = "problem_id"

_NO_REPLY = re.compile(r"(Fix )?API error|Worker crash")
_ENDINGS = {
    r"(Fix )?API error.*stop_reason=refusal": Outcome.REFUSED,
    r"(Fix )?API error.*(finish_reason=length|stop_reason=max_tokens)": Outcome.TRUNCATED,
    _NO_REPLY.pattern: Outcome.INFRA_ERROR,
    r"check error: |\S+ not found on PATH|\w+ check timed out": Outcome.INFRA_ERROR,
    r"No \w+ baseline found": Outcome.NOT_APPLICABLE,
}
_STOPS = {Outcome.REFUSED: Stop.REFUSED, Outcome.TRUNCATED: Stop.TRUNCATED}
_RESULTS = {True: StageResult.PASS, False: StageResult.FAIL, None: StageResult.NOT_RUN}


class _Row(OpenFormat):
    problem_id: Text
    model: Text
    language: Text = "vera"
    attempt: Number
    check_pass: StrictBool
    verify_pass: StrictBool | None = None
    run_correct: StrictBool | None = None
    tests_total: Number | None = None
    tests_passed: Number | None = None
    input_tokens: Number | None = None
    output_tokens: Number | None = None
    cached_tokens: Number | None = None
    wall_time_s: Amount | None = None
    timestamp: datetime | Literal[""] = ""
    error_message: str | None = None
    bench_version: str = ""
    vera_version: str = ""
    code_path: str | None = None

    @property
    def answered(self) -> bool:
        return not _NO_REPLY.match(self.error_message or "")


def read_history(path: Path) -> History:
    name = re.sub(r"(\.jsonl?)?(\.gz)?$", "", path.name, count=1)
    documents = list(read_json_lines(path))
    rows = [document.parse(_Row) for document in documents]
    verifying = {row.language for row in rows if row.verify_pass is not None}
    trials = [
        _trial(cell, attempts, cell.language in verifying, path.parent)
        for cell, attempts in _by_trial(name, documents, rows).items()
    ]
    versions = sorted({row.bench_version for row in rows} - {""})
    # It asks once more after a failed check, and only in some languages.
    grid = {"attempts": max(row.attempt for row in rows) or 1, "retry_on": "check"}
    times = [row.timestamp for row in rows if row.timestamp]
    return History(name, trials, grid, " ".join([NAME, *versions]), times, _toolchains(name, rows))


def _by_trial(name: str, documents: Sequence[Document], rows: Sequence[_Row]) -> dict[Cell, list[_Row]]:
    """The mode is recorded only in the file's name, and so is the model of a request that failed."""
    mode = Mode.SPEC_FROM_NL if Mode.SPEC_FROM_NL in name else Mode.FULL_SPEC
    models = {row.model for row in rows if row.answered}
    usual = models.pop() if len(models) == 1 else None
    samples: Counter[Cell] = Counter()
    trials: dict[Cell, list[_Row]] = {}
    for document, row in zip(documents, rows, strict=True):
        named = re.split(rf"(-{re.escape(row.language)}|-{mode})?-bench-\d", name)[0]
        model = usual or (named if row.model == "unknown" else row.model)
        solver = REFERENCE if model == "baseline" else model
        cell = Cell(NAME, row.problem_id, row.language, solver, mode, "default", 0)
        samples[cell] += row.attempt <= 1
        attempts = trials.setdefault(cell._replace(sample=samples[cell]), [])
        if max(row.attempt, 1) != len(attempts) + 1:
            message = (
                f"does not follow attempt {row.attempt - 1} of {row.problem_id}; restore the rows' order"
            )
            raise document.error(("attempt",), message)
        attempts.append(row)
    return trials


def _toolchains(name: str, rows: Sequence[_Row]) -> dict[str, str]:
    versions = {}
    for row in rows:
        named = re.search(rf"-bench-.*-{re.escape(row.language)}-(\d[\w-]*)$", name)
        version = row.vera_version or (named[1].replace("-", ".") if named else "")
        if version not in ("", "unknown"):
            versions[row.language] = f"{row.language} {version}"
    return versions


def _trial(cell: Cell, rows: Sequence[_Row], verifies: bool, folder: Path) -> Trial:
    attempts = []
    for number, row in enumerate(rows, 1):
        verdict = _verdict(row, verifies)
        if row.answered or verdict.outcome.scored:
            reply = Reply("", _STOPS.get(verdict.outcome, Stop.END), _usage(row))
            attempts.append(Attempt(number, (), reply, _code(row, folder), verdict))
    tier = re.search(r"-T(\d{1,3})-", cell.task)
    reason = "" if verdict.outcome.scored else verdict.reason
    return Trial("", cell, int(tier[1]) if tier else None, verdict.outcome, tuple(attempts), reason)


def _usage(row: _Row) -> Usage:
    """That benchmark writes 0 for a figure that it does not have."""
    if not (row.input_tokens or row.output_tokens):
        return Usage()
    return Usage(row.input_tokens, row.cached_tokens, row.output_tokens, seconds=row.wall_time_s)


def _code(row: _Row, folder: Path) -> str | None:
    """Only from the results' own folder, since a row from elsewhere could name any file on this machine."""
    path = Path(os.path.realpath(folder / (row.code_path or "").replace("\\", "/").replace("\0", "")))
    return (
        read_text(path) if path.is_relative_to(folder.resolve() / "code") and os.path.isfile(path) else None
    )


def _verdict(row: _Row, verifies: bool) -> Verdict:
    message = row.error_message or ""
    for pattern, outcome in _ENDINGS.items():
        if not row.check_pass and re.match(pattern, message, re.DOTALL):
            return Verdict(outcome, {"check": StageResult.NOT_RUN}, reason=message)
    results = {"check": row.check_pass, "verify": row.verify_pass, "run": row.run_correct}
    stages = {stage: _RESULTS[result] for stage, result in results.items() if verifies or stage != "verify"}
    if not row.check_pass:
        stages["run"] = StageResult.NOT_RUN
        diagnostics = (Diagnostic(None, message),) if message else ()
        return Verdict(Outcome.CHECK_FAILED, stages, diagnostics, output={"check": message})
    if row.run_correct is None:
        return Verdict(Outcome.NOT_APPLICABLE, stages, reason=message or "the task has no cases")
    if row.run_correct:
        return Verdict(Outcome.SOLVED, stages)
    # It does not record whether a case failed by its result or by an error.
    timed_out = "timed out" in message and not message.startswith("verify error")
    details = {"cases": row.tests_total, "cases_passed": row.tests_passed}
    return Verdict(
        Outcome.TIMEOUT if timed_out else Outcome.WRONG_ANSWER, stages, reason=message, details=details
    )

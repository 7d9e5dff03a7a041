"""zero-agent-bench's `results/raw/RUN/`: a record for each trial, with every attempt's code."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path, PureWindowsPath
from typing import Annotated

from pydantic import Field, StrictBool

from stumble.core.documents import OpenFormat, read_json
from stumble.core.text import MAX_LINES_BYTES
from stumble.core.trial import Attempt, Cell, Mode, Reply, Trial, Usage
from stumble.core.verdict import Diagnostic, Outcome, StageResult, Verdict
from stumble.tasks.base import Text
from stumble.tasks.foreign.zero_agent_bench import NAME
from stumble.workflows.importing.history import Amount, History, Number

MARK = "taskId"

_USUAL_ATTEMPTS = 3
_OWN_SKILLS = {"zero-language", "zero-stdlib", "zero-diagnostics"}
_NO_TOOLCHAIN = re.compile(r"\b(zero|cc): command not found|\Acompile/build failed\Z")
_BUILD_ERROR = re.compile(r"\b([A-Z]{3,4}\d{3}):")


class _Diagnostic(OpenFormat):
    code: str | None = None
    message: str = ""
    line: Number | None = None


class _Attempt(OpenFormat):
    code: str | None = None
    inputTokens: Number | None = None
    outputTokens: Number | None = None
    cacheReadTokens: Number = 0
    cacheCreationTokens: Number = 0
    durationMs: Amount | None = None
    compileOk: StrictBool
    testsPassed: Number
    testsTotal: Number
    diagnostics: tuple[_Diagnostic, ...] = ()
    rawTestOutput: str = ""

    @property
    def weight(self) -> float:
        """Its cost in input tokens. That benchmark's prices keep these ratios for every model."""
        cached = 0.1 * self.cacheReadTokens + 1.25 * self.cacheCreationTokens
        return (self.inputTokens or 0) + 5 * (self.outputTokens or 0) + cached


class _Result(OpenFormat):
    taskId: Text
    language: Text
    model: Text
    startedAt: datetime | None = None
    attempts: Annotated[tuple[_Attempt, ...], Field(min_length=1)]
    estimatedCostUsd: Amount | None = None
    zeroSkillsLoaded: tuple[str, ...] = ()


def read_history(name: str, files: Sequence[Path]) -> History:
    documents = (item for file in files for item in read_json(file, MAX_LINES_BYTES).items())
    results = [document.parse(_Result) for document in documents]
    if all(result.startedAt for result in results):  # so that samples are numbered alike from either layout
        results.sort(key=lambda result: str(result.startedAt))
    samples: Counter[Cell] = Counter()
    trials = []
    for result in results:
        cell = Cell(NAME, result.taskId, result.language, result.model, Mode.FULL_SPEC, _context(result), 0)
        samples[cell] += 1
        trials.append(_trial(result, cell._replace(sample=samples[cell])))
    # Only a trial that ran out of attempts shows how many there were.
    spent = [len(trial.attempts) for trial in trials if not trial.solved] or [_USUAL_ATTEMPTS]
    attempts = max([*spent, *(len(trial.attempts) for trial in trials)])
    times = [result.startedAt for result in results if result.startedAt]
    return History(name, trials, {"attempts": attempts}, NAME, times)


def _context(result: _Result) -> str:
    skills = result.zeroSkillsLoaded
    names = ["default" if skill in _OWN_SKILLS else PureWindowsPath(skill).name for skill in skills]
    has_skills = any(skill.startswith(f"{result.language}-") for skill in _OWN_SKILLS)
    return "+".join(dict.fromkeys(names)) or ("none" if has_skills else "default")


def _trial(result: _Result, cell: Cell) -> Trial:
    total, weight = result.estimatedCostUsd, sum(attempt.weight for attempt in result.attempts)
    attempts = []
    for number, old in enumerate(result.attempts, 1):
        cached = old.cacheReadTokens + old.cacheCreationTokens
        usage = Usage(
            input_tokens=None if old.inputTokens is None else old.inputTokens + cached,
            cached_tokens=old.cacheReadTokens if "cacheReadTokens" in old.model_fields_set else None,
            output_tokens=old.outputTokens,
            cost_usd=total * old.weight / weight if total and weight else None,
            seconds=None if old.durationMs is None else old.durationMs / 1000,
        )
        attempts.append(Attempt(number, (), Reply("", usage=usage), old.code, _verdict(old)))
    last = _verdict(result.attempts[-1])
    return Trial("", cell, None, last.outcome, tuple(attempts), "" if last.outcome.scored else last.reason)


def _verdict(old: _Attempt) -> Verdict:
    passed, failed, not_run = StageResult.PASS, StageResult.FAIL, StageResult.NOT_RUN
    if old.compileOk and old.testsPassed == old.testsTotal:
        return Verdict(Outcome.SOLVED, {"check": passed, "run": passed})
    first = old.diagnostics[0].message if old.diagnostics else old.rawTestOutput
    if old.compileOk:
        why = first.partition(": ")[2]
        ending = Outcome.TIMEOUT if why.startswith("timeout") else Outcome.WRONG_ANSWER
        details = {"cases": old.testsTotal, "cases_passed": old.testsPassed}
        return Verdict(ending, {"check": passed, "run": failed}, reason=first, details=details)
    coded = any(diagnostic.code for diagnostic in old.diagnostics)
    if not coded and _NO_TOOLCHAIN.search(first):
        return Verdict(Outcome.INFRA_ERROR, reason=first)
    # The check's errors were stored with their codes, and the build's only as text.
    if not coded and (built := _BUILD_ERROR.search(old.rawTestOutput)):
        stages = {"check": passed, "build": failed, "run": not_run}
        found = (Diagnostic(built[1], first, stage="build"),)
        return Verdict(Outcome.CHECK_FAILED, stages, found, output={"build": old.rawTestOutput})
    diagnostics = tuple(Diagnostic(each.code, each.message, each.line) for each in old.diagnostics)
    output = {"check": old.rawTestOutput}
    return Verdict(Outcome.CHECK_FAILED, {"check": failed, "run": not_run}, diagnostics, output=output)

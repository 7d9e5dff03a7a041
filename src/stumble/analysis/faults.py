"""Follows each fault through the fix loop: what it cost, whether it was mended, and its shortest examples."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from stumble.analysis.counts import TRIVIAL_CONTRACT, plus, spent
from stumble.analysis.shapes import diagnostic_name
from stumble.analysis.syntax import borrowed, names_its_token, suspected
from stumble.core.trial import Attempt, Cell, Trial
from stumble.core.verdict import Diagnostic, Finding, Outcome, StageResult

NameReader = Callable[[str, str, Diagnostic], str | None]
"""From a run's id, a language and a diagnostic, the name that the toolchain says does not exist."""

_RAN = (Outcome.SOLVED, Outcome.WRONG_ANSWER)
_NO_CODE = (Outcome.NO_CODE, Outcome.TRUNCATED, Outcome.REFUSED)
_PROGRAMS_READ = 500
"""How many accepted programs of a language are read to learn its syntax."""


class Kind(StrEnum):
    """Fixes that tie in the ranking come in this order."""

    FAILURE_MODE = "failure_mode"
    DIAGNOSTIC = "diagnostic"
    INVENTED_NAME = "invented_name"
    INVENTED_SYNTAX = "invented_syntax"
    SUSPECT_TASK = "suspect_task"
    UNEXPLAINED_CODE = "unexplained_code"
    UNDOCUMENTED_CODE = "undocumented_code"


class Fault(NamedTuple):
    kind: Kind
    language: str
    subject: str


class Sighting(NamedTuple):
    """An attempt that has a fault. The lesser of two is the better example."""

    rank: tuple[int, ...]
    run_id: str
    cell: Cell
    attempt: int
    cause: Diagnostic | Finding


@dataclass
class History:
    example: Sighting
    repair: Sighting | None = None
    """An attempt whose successor got past the fault."""
    trials: int = 0
    solves_lost: int = 0
    attempts_wasted: int = 0
    tokens_wasted: int | None = 0
    retries: dict[tuple[str, str], list[int]] = field(default_factory=dict)
    """For each task where it was seen: how many next attempts were rid of it, and how many there were."""
    solvers: set[str] = field(default_factory=set)
    contexts: set[tuple[str, str]] = field(default_factory=set)
    """The docs that were shown, as a run's id and a context."""


@dataclass(slots=True)
class Losses:
    """The unsolved trials of one task."""

    trials: int = 0
    past_the_check: int = 0
    attempts: int = 0
    tokens: int | None = 0
    example: tuple[str, Cell] | None = None
    example_rank: tuple[int, ...] = ()

    def add(self, trial: Trial) -> None:
        ran = trial.outcome not in (Outcome.CHECK_FAILED, *_NO_CODE)
        self.trials += 1
        self.past_the_check += ran
        self.attempts += len(trial.attempts)
        self.tokens = plus(self.tokens, spent(trial)[0])
        if trial.attempts:
            code = trial.attempts[-1].code or ""
            rank = (not ran, not code, len(code))
            if self.example is None or rank < self.example_rank:
                self.example, self.example_rank = (trial.run_id, trial.cell), rank


class FaultLog:
    def __init__(self, unknown_name: NameReader) -> None:
        self._unknown_name = unknown_name
        self.histories: dict[Fault, History] = {}
        self.accepted: defaultdict[str, set[str]] = defaultdict(set)
        """By language, the syntax in code that passed the check, which so is not invented."""
        self._read: Counter[str] = Counter()
        self.losses: defaultdict[str, Losses] = defaultdict(Losses)
        self.unnamed: defaultdict[str, int] = defaultdict(int)
        """Unsolved trials that ended on no fault, by outcome."""

    def watch(self, trial: Trial) -> None:
        if not trial.scored:
            return
        self._learn_syntax(trial)
        found = [self._faults(trial, attempt) for attempt in trial.attempts]
        if any(found):
            self._follow(trial, found)
        if not trial.solved:
            self.losses[f"{trial.cell.suite}/{trial.cell.task}"].add(trial)
            if not (found and any(map(_blocks, found[-1].values()))):
                self.unnamed[str(trial.outcome)] += 1

    def is_certain(self, fault: Fault) -> bool:
        """Syntax is invented only if the parser points at it and no accepted program has it."""
        cause = self.histories[fault].example.cause
        pointed_at = isinstance(cause, Diagnostic) and names_its_token(cause)
        unseen = fault.subject not in self.accepted[fault.language]
        return fault.kind is not Kind.INVENTED_SYNTAX or (pointed_at and unseen)

    def _follow(self, trial: Trial, found: list[dict[Fault, Diagnostic | Finding]]) -> None:
        seen = set()
        for index, (faults, later) in enumerate(zip_longest(found, found[1:])):
            for fault, cause in faults.items():
                history = self._note(trial, index, fault, cause)
                history.trials += fault not in seen
                seen.add(fault)
                if later is not None:
                    _note_retry(history, trial, index, cause, rid=fault not in later)
                elif not trial.solved and _blocks(cause):
                    history.solves_lost += 1

    def _learn_syntax(self, trial: Trial) -> None:
        language, last = trial.cell.language, trial.attempts[-1] if trial.attempts else None
        if last and last.code and trial.outcome in _RAN and self._read[language] < _PROGRAMS_READ:
            self._read[language] += 1
            self.accepted[language].update(borrowed(last.code))

    def _faults(self, trial: Trial, attempt: Attempt) -> dict[Fault, Diagnostic | Finding]:
        verdict, language = attempt.verdict, trial.cell.language
        found: dict[Fault, Diagnostic | Finding] = {}
        for diagnostic in verdict.diagnostics if verdict else ():
            found.setdefault(Fault(Kind.DIAGNOSTIC, language, diagnostic_name(diagnostic)), diagnostic)
            if name := self._unknown_name(trial.run_id, language, diagnostic):
                found.setdefault(Fault(Kind.INVENTED_NAME, language, name), diagnostic)
            for token in suspected(diagnostic, attempt.code):
                found.setdefault(Fault(Kind.INVENTED_SYNTAX, language, token), diagnostic)
        for finding in verdict.findings if verdict else ():
            found.setdefault(Fault(Kind.FAILURE_MODE, language, finding.code), finding)
        return found

    def _note(self, trial: Trial, index: int, fault: Fault, cause: Diagnostic | Finding) -> History:
        attempt, cell = trial.attempts[index], trial.cell
        rank, history = (not attempt.code, len(attempt.code or "")), self.histories.get(fault)
        if history is None:
            history = self.histories[fault] = History(
                Sighting(rank, trial.run_id, cell, attempt.number, cause)
            )
        elif rank < history.example.rank:
            history.example = Sighting(rank, trial.run_id, cell, attempt.number, cause)
        history.retries.setdefault((cell.suite, cell.task), [0, 0])
        history.solvers.add(cell.solver)
        history.contexts.add((trial.run_id, cell.context))
        if _blocks(cause) and attempt.verdict and attempt.verdict.outcome is not Outcome.SOLVED:
            history.attempts_wasted += 1
            history.tokens_wasted = plus(history.tokens_wasted, attempt.reply.usage.output_tokens)
        return history


def _blocks(cause: Diagnostic | Finding) -> bool:
    """What the verifier thinks of a program does not change its outcome."""
    return cause.stage != "verify" if isinstance(cause, Diagnostic) else cause.code != TRIVIAL_CONTRACT


def _note_retry(history: History, trial: Trial, index: int, cause: Diagnostic | Finding, rid: bool) -> None:
    attempt, then = trial.attempts[index : index + 2]
    if then.verdict is None or then.verdict.outcome in _NO_CODE:
        return
    tally = history.retries[trial.cell.suite, trial.cell.task]
    tally[0] += rid
    tally[1] += 1
    solved = then.verdict.outcome is Outcome.SOLVED
    passed = isinstance(cause, Diagnostic) and then.verdict.stages.get(cause.stage) is StageResult.PASS
    if rid and (solved or passed) and attempt.code and then.code:
        rank = (not solved, len(attempt.code) + len(then.code))
        if history.repair is None or rank < history.repair.rank:
            history.repair = Sighting(rank, trial.run_id, trial.cell, attempt.number, cause)

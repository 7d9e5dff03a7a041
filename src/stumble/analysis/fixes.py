"""What to fix, ranked by solves lost, then by attempts and tokens wasted."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from stumble.analysis import owners
from stumble.analysis.docs import Docs, hinted_name
from stumble.analysis.evidence import Evidence, evidence, last_word
from stumble.analysis.faults import Fault, FaultLog, History, Kind
from stumble.analysis.intervals import Interval, rate
from stumble.analysis.results import Results
from stumble.analysis.shapes import has_code
from stumble.analysis.source import Source
from stumble.analysis.suspects import Suspect, suspects
from stumble.core.verdict import Diagnostic, Finding, Verdict

Explains = Callable[[str, str, str], bool | None]
"""From a run's id, a language and a code, whether `explain` knows it. None if that cannot be asked."""

_NEAREST_FOR = 200
"""How many invented names are looked up in the docs. It is slow, and a weak model invents thousands."""


@dataclass(frozen=True)
class Fix:
    kind: Kind
    subject: str
    language: str | None
    owner: str
    reason: str
    solves_lost: int
    attempts_wasted: int
    tokens_wasted: int | None
    trials: int
    tasks: int
    evidence: tuple[Evidence, ...]
    """The shortest example, then the shortest repair if that is another attempt."""
    fix_rate: float | None = None
    fix_rate_ci95: Interval | None = None
    retries: int = 0
    """The denominator of `fix_rate`."""
    in_docs: bool | None = None
    """Whether the docs name the subject. None where none were shown."""
    nearest: str | None = None
    """The real name nearest to an invented one."""
    nearest_in_docs: bool | None = None
    explained: bool | None = None


@dataclass(frozen=True)
class Fixes:
    fixes: list[Fix]
    unnamed: dict[str, int]
    """Unsolved trials that ended on no diagnostic or finding, by outcome."""
    warnings: list[str]


def rank(source: Source, results: Results, log: FaultLog, explains: Explains | None = None) -> list[Fix]:
    ranker = _Ranker(source, log, explains)
    costly = sorted(log.histories.items(), key=lambda item: (-item[1].solves_lost, -item[1].attempts_wasted))
    fixes = [fix for fault, history in costly for fix in ranker.fixes(fault, history)]
    fixes += (_suspect_fix(source, suspect) for suspect in suspects(results, log))
    kinds = list(Kind)
    return sorted(
        fixes,
        key=lambda fix: (
            (-fix.solves_lost, -fix.attempts_wasted, -(fix.tokens_wasted or 0), -fix.trials),
            (kinds.index(fix.kind), fix.subject, fix.language or ""),
        ),
    )


class _Ranker:
    def __init__(self, source: Source, log: FaultLog, explains: Explains | None) -> None:
        self._source, self._explains, self._log = source, explains, log
        self._pinned = cache(source.store.pinned_text)
        self._docs_of = cache(Docs)
        self._looked_up = 0
        self._invented: defaultdict[str, set[str]] = defaultdict(set)
        for fault in log.histories:
            if fault.kind is Kind.INVENTED_NAME:
                self._invented[fault.language].add(fault.subject)

    def fixes(self, fault: Fault, history: History) -> Iterator[Fix]:
        fix, cause = _measured(self._source, fault, history), history.example.cause
        if isinstance(cause, Finding):
            described = self._verdict(history).details.get("descriptions", {}).get(cause.code)
            yield _owned(fix, owners.of_finding(cause, described))
        elif fault.kind is Kind.INVENTED_NAME:
            yield self._invented_name(fix, fault, history)
        elif fault.kind is Kind.INVENTED_SYNTAX:
            yield from self._invented_syntax(fix, fault, history)
        else:
            yield from self._diagnostic(fix, fault, history, cause)

    def _docs(self, fault: Fault, history: History) -> Docs | None:
        texts = (
            self._pinned(run, f"context:{fault.language}/{name}") for run, name in sorted(history.contexts)
        )
        shown = [text for text in dict.fromkeys(texts) if text and text.strip()]
        return self._docs_of("\n".join(shown)) if shown else None

    def _diagnostic(self, fix: Fix, fault: Fault, history: History, cause: Diagnostic) -> Iterator[Fix]:
        docs, coded = self._docs(fault, history), has_code(cause)
        in_docs = docs.says(fault.subject if coded else cause.message.partition("\n")[0]) if docs else None
        compiled = coded and cause.stage not in ("run", "functional")
        asked = self._explains if compiled else None
        explained = asked(history.example.run_id, fault.language, fault.subject) if asked else None
        fix = replace(fix, in_docs=in_docs, explained=explained)
        yield _owned(fix, owners.of_diagnostic(fix.fix_rate, in_docs))
        if explained is False:
            yield _owned(replace(fix, kind=Kind.UNEXPLAINED_CODE), owners.UNEXPLAINED)
        if compiled and in_docs is False:
            yield _owned(replace(fix, kind=Kind.UNDOCUMENTED_CODE), owners.UNDOCUMENTED)

    def _invented_name(self, fix: Fix, fault: Fault, history: History) -> Fix:
        docs, nearest = self._docs(fault, history), self._hint(fix, history)
        if docs and not nearest and self._looked_up < _NEAREST_FOR:
            self._looked_up += 1
            nearest = docs.nearest(fault.subject, self._invented[fault.language])
        in_docs = docs.names(fault.subject) if docs else None
        nearest_in_docs = docs.names(nearest) if docs and nearest else None
        owner = owners.of_invented_name(nearest, in_docs, nearest_in_docs, len(history.solvers), fix.tasks)
        return _owned(replace(fix, in_docs=in_docs, nearest=nearest, nearest_in_docs=nearest_in_docs), owner)

    def _invented_syntax(self, fix: Fix, fault: Fault, history: History) -> Iterator[Fix]:
        """Where the parser names no token, docs whose code never has it serve as the witness."""
        docs = self._docs(fault, history)
        in_docs = fault.subject in docs.syntax if docs else None
        unseen = fault.subject not in self._log.accepted[fault.language]
        if self._log.is_certain(fault) or (unseen and in_docs is False):
            yield _owned(replace(fix, in_docs=in_docs), owners.of_invented_syntax(in_docs))

    def _verdict(self, history: History) -> Verdict:
        seen = history.example
        verdict = self._source.trial(seen.run_id, seen.cell).attempts[seen.attempt - 1].verdict
        assert verdict
        return verdict

    def _hint(self, fix: Fix, history: History) -> str | None:
        verdict = self._verdict(history)
        output = "\n".join([*verdict.output.values(), verdict.case.stderr if verdict.case else ""])
        lines = [fix.evidence[0].message, *(line for line in output.splitlines() if fix.subject in line)]
        return next(filter(None, map(hinted_name, lines)), None)


def _owned(fix: Fix, owner: owners.Owner) -> Fix:
    return replace(fix, owner=owner.name, reason=owner.reason)


def _measured(source: Source, fault: Fault, history: History) -> Fix:
    example, repair = history.example, history.repair
    same = repair is not None and repair[1:4] == example[1:4]
    shown = [
        evidence(source, example, same),
        *([evidence(source, repair, True)] if repair and not same else ()),
    ]
    mended = rate(*np.array(list(history.retries.values()), float).T)
    fix = Fix(
        fault.kind,
        fault.subject,
        fault.language,
        "",
        "",
        history.solves_lost,
        history.attempts_wasted,
        history.tokens_wasted,
        history.trials,
        len(history.retries),
        tuple(shown),
    )
    return replace(fix, fix_rate=mended.value, fix_rate_ci95=mended.ci95, retries=mended.n) if mended else fix


def _suspect_fix(source: Source, suspect: Suspect) -> Fix:
    losses = suspect.losses
    return Fix(
        Kind.SUSPECT_TASK,
        suspect.task,
        None,
        *owners.SUSPECT,
        losses.trials,
        losses.attempts,
        losses.tokens,
        suspect.trials,
        1,
        (last_word(source.trial(*losses.example)),) if losses.example else (),
    )

"""Where an analysis reads its trials: a store, narrowed to some tasks or stripped of held-out cases."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from stumble.core.trial import Attempt, Cell, Message, Trial
from stumble.core.verdict import StageResult, Verdict
from stumble.store import Store

WITHHELD = "(withheld: it may show a held-out case)"

_PUBLIC_STAGES = ("check", "verify", "build", "compile")
"""The stages that no case takes part in."""


@dataclass(frozen=True)
class Source:
    store: Store
    publish: bool = False
    """Withhold every text that could show a held-out case."""
    tasks: Collection[str] | None = None
    """Only these, each as `SUITE/ID`."""

    def trials(self, run_id: str, code: bool = False) -> Iterator[Trial]:
        for trial in self.store.trials(run_id, code=code):
            if self.tasks is None or f"{trial.cell.suite}/{trial.cell.task}" in self.tasks:
                yield _withhold(trial) if self.publish else trial

    def trial(self, run_id: str, cell: Cell) -> Trial:
        trial = self.store.trial(run_id, cell)
        return _withhold(trial) if self.publish else trial


def _withhold(trial: Trial) -> Trial:
    attempts: list[Attempt] = []
    told = False
    for attempt in trial.attempts:
        verdict = attempt.verdict
        if told:  # the feedback may have shown a case, and any reply since then may quote it
            reply = replace(attempt.reply, text=WITHHELD, artifacts={})
            attempt = replace(attempt, prompt=(Message("user", WITHHELD),), reply=reply)
        attempts.append(
            replace(attempt, verdict=_public(verdict)) if verdict and _met_cases(verdict) else attempt
        )
        told = told or (verdict is not None and _met_cases(verdict))
    return replace(trial, attempts=tuple(attempts), reason="")


def _met_cases(verdict: Verdict) -> bool:
    failed = (stage for stage, result in verdict.stages.items() if result is StageResult.FAIL)
    return verdict.case is not None or any(stage not in _PUBLIC_STAGES for stage in failed)


def _public(verdict: Verdict) -> Verdict:
    return replace(
        verdict,
        diagnostics=tuple(
            item if item.stage in _PUBLIC_STAGES else replace(item, message=WITHHELD)
            for item in verdict.diagnostics
        ),
        findings=tuple(replace(item, evidence=WITHHELD) for item in verdict.findings),
        output={
            stage: text if stage in _PUBLIC_STAGES else WITHHELD for stage, text in verdict.output.items()
        },
        case=None,
        reason="",
    )

"""What one trial adds to the figures. Counts add up, so no trial needs to be kept."""

from typing import NamedTuple, TypeVar

from stumble.core.trial import Trial
from stumble.core.verdict import Outcome, StageResult, Verdict

TRIVIAL_CONTRACT = "TRIVIAL-CONTRACT"

_CHECKS = ("check", "compile")
_PASS, _FAIL = StageResult.PASS, StageResult.FAIL

N = TypeVar("N", int, float)


class Counts(NamedTuple):
    not_applicable: float = 0
    ungraded: float = 0
    cut_short: float = 0
    trials: float = 0
    """The scored ones. No other counts below."""
    solved: float = 0
    refused: float = 0
    first_solved: float = 0
    attempts_to_green: float = 0
    green_with_tokens: float = 0
    tokens_to_green: float = 0
    priced: float = 0
    priced_solved: float = 0
    cost: float = 0
    has_check: float = 0
    checked: float = 0
    checked_solved: float = 0
    retried: float = 0
    fixed: float = 0
    has_verify: float = 0
    verified: float = 0
    verified_trivially: float = 0
    verified_but_wrong: float = 0
    caught_by_contract: float = 0
    unverified_but_correct: float = 0


def count(trial: Trial) -> Counts:
    if trial.outcome is Outcome.NOT_APPLICABLE:
        return Counts(not_applicable=1)
    if not trial.scored:
        return Counts(ungraded=1)
    solved, attempts = trial.solved, trial.attempts
    first = attempts[0].verdict if attempts else None
    second = attempts[1].verdict if len(attempts) > 1 else None
    tokens = known_sum([attempt.reply.usage.output_tokens for attempt in attempts]) if solved else None
    cost = known_sum([attempt.reply.usage.cost_usd for attempt in attempts])
    return Counts(
        cut_short=trial.cut_short,
        trials=1,
        solved=solved,
        refused=trial.outcome is Outcome.REFUSED,
        first_solved=first.outcome is Outcome.SOLVED if first else solved and len(attempts) < 2,
        attempts_to_green=solved * max(len(attempts), 1),
        green_with_tokens=tokens is not None,
        tokens_to_green=tokens or 0,
        priced=cost is not None,
        priced_solved=cost is not None and solved,
        cost=cost or 0,
        **(_check_counts(first, second) | _verify_counts(first) if first else {}),
    )


def known_sum(parts: list[N | None]) -> N | None:
    """A total with an unknown part is unknown."""
    known = [part for part in parts if part is not None]
    return sum(known) if known and len(known) == len(parts) else None


def _check_counts(first: Verdict, second: Verdict | None) -> dict[str, bool]:
    stage = next((name for name in _CHECKS if name in first.stages), None)
    if stage is None:
        return {}
    checked = first.stages[stage] is _PASS
    retried = second is not None and first.stages[stage] is _FAIL
    return {
        "has_check": True,
        "checked": checked,
        "checked_solved": checked and first.outcome is Outcome.SOLVED,
        "retried": retried,
        "fixed": retried and second is not None and second.stages.get(stage) is _PASS,
    }


def _verify_counts(first: Verdict) -> dict[str, bool]:
    result = first.stages.get("verify")
    if result is None:
        return {}
    verified, caught = result is _PASS, bool(first.details.get("contract_violation"))
    return {
        "has_verify": True,
        "verified": verified,
        "verified_trivially": verified and any(item.code == TRIVIAL_CONTRACT for item in first.findings),
        "verified_but_wrong": verified and first.stages.get("run") is _FAIL and not caught,
        "caught_by_contract": caught and first.outcome is not Outcome.SOLVED,
        "unverified_but_correct": result is _FAIL and first.outcome is Outcome.SOLVED,
    }

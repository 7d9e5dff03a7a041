"""What one trial adds to the figures. Counts add up, so no trial needs to be kept."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple, TypeVar

from stumble.core.trial import Trial
from stumble.core.verdict import Outcome, StageResult, Verdict

TRIVIAL_CONTRACT = "TRIVIAL-CONTRACT"

_SOLVED, _REFUSED = Outcome.SOLVED, Outcome.REFUSED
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
    checkable: float = 0
    """All but the trials of a task that has no check, such as an audit."""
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


def count(trial: Trial, tokens: int | None, cost: float | None) -> Counts:
    """`tokens` and `cost` are what it `spent`."""
    outcome, attempts = trial.outcome, trial.attempts
    if not trial.scored:
        return Counts(not_applicable=1) if outcome is Outcome.NOT_APPLICABLE else Counts(ungraded=1)
    solved = outcome is _SOLVED
    first = attempts[0].verdict if attempts else None
    second = attempts[1].verdict if len(attempts) > 1 else None
    stages = first.stages if first else {}
    first_solved = first.outcome is _SOLVED if first else solved and len(attempts) < 2
    tokens = tokens if solved else None
    gate = "check" if "check" in stages else "compile"
    check, verify = stages.get(gate), stages.get("verify")
    retried = check is _FAIL and second is not None
    verified = verify is _PASS
    caught = bool(first and verify and not first_solved and first.details.get("contract_violation"))
    return Counts(
        cut_short=trial.cut_short,
        trials=1,
        solved=solved,
        refused=outcome is _REFUSED,
        first_solved=first_solved,
        attempts_to_green=solved * (len(attempts) or 1),
        green_with_tokens=tokens is not None,
        tokens_to_green=tokens or 0,
        priced=cost is not None,
        priced_solved=cost is not None and solved,
        cost=cost or 0,
        has_check=check is not None,
        checkable=check is not None or (first is not None and not stages),
        checked=check is _PASS,
        checked_solved=check is _PASS and first_solved,
        retried=retried,
        fixed=bool(retried and second and second.stages.get(gate) is _PASS),
        has_verify=verify is not None,
        verified=verified,
        verified_trivially=bool(verified and first and first.findings and _promises_nothing(first)),
        verified_but_wrong=verified and stages.get("run") is _FAIL and not caught,
        caught_by_contract=caught,
        unverified_but_correct=verify is _FAIL and first_solved,
    )


def _promises_nothing(verdict: Verdict) -> bool:
    return any(finding.code == TRIVIAL_CONTRACT for finding in verdict.findings)


def spent(trial: Trial) -> tuple[int | None, float | None]:
    """The output tokens and the cost of all its attempts. A total with an unknown part is unknown."""
    tokens: int | None = 0 if trial.attempts else None
    cost: float | None = tokens
    for attempt in trial.attempts:
        usage = attempt.reply.usage
        tokens, cost = plus(tokens, usage.output_tokens), plus(cost, usage.cost_usd)
    return tokens, cost


def plus(total: N | None, part: N | None) -> N | None:
    return None if total is None or part is None else total + part


def known_sum(parts: Sequence[float | None]) -> float | None:
    return reduce(plus, parts) if parts else None

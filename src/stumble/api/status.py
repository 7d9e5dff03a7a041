"""`stumble.status`."""

import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from stumble.core.verdict import Outcome
from stumble.store import Store, Tally, open_store

_PACE_WINDOW_SECONDS = 600


@dataclass(frozen=True)
class Score:
    trials: int
    done: int
    """Solved, failed or not applicable: all that running again leaves alone."""
    solved: int
    failed: int
    """The solver's own failures."""
    not_applicable: int
    transient: int
    """`infra_error`: the harness's trouble, which running again retries."""
    pending: int


@dataclass(frozen=True)
class GroupScore(Score):
    solver: str
    language: str
    cost_usd: float | None


@dataclass(frozen=True)
class Status(Score):
    run_id: str
    live: bool
    complete: bool
    cost_usd: float | None
    """All that is known to have been spent. None if no reply has a known price."""
    seconds_left: float | None
    """At the pace of the last ten minutes."""
    transient_reasons: dict[str, int]
    groups: tuple[GroupScore, ...]


def status(run_id: str, *, store: str | Path | None = None) -> Status:
    """The scoreboard of a run, which may be live in another process."""
    with open_store(store) as opened:
        opened.run(run_id)
        tallies, live = opened.tallies(run_id), opened.is_live(run_id)
        score = _score(sum((tally.outcomes for tally in tallies), Counter()))
        spent = opened.spent(run_id)
        return Status(
            **vars(score),
            run_id=run_id,
            live=live,
            complete=score.done == score.trials,
            cost_usd=spent if spent or any(tally.cost_usd is not None for tally in tallies) else None,
            seconds_left=_seconds_left(opened, run_id, score.pending) if live else None,
            transient_reasons=dict(opened.reasons(run_id, Outcome.INFRA_ERROR)) if score.transient else {},
            groups=tuple(map(_group, tallies)),
        )


def _score(outcomes: Counter[Outcome | None]) -> Score:
    solved, skipped = outcomes[Outcome.SOLVED], outcomes[Outcome.NOT_APPLICABLE]
    transient, pending = outcomes[Outcome.INFRA_ERROR], outcomes[None]
    done = outcomes.total() - transient - pending
    return Score(outcomes.total(), done, solved, done - solved - skipped, skipped, transient, pending)


def _group(tally: Tally) -> GroupScore:
    return GroupScore(
        **vars(_score(tally.outcomes)), solver=tally.solver, language=tally.language, cost_usd=tally.cost_usd
    )


def _seconds_left(store: Store, run_id: str, pending: int) -> float | None:
    now = time.time()
    ended, first = store.ended_since(run_id, now - _PACE_WINDOW_SECONDS)
    return pending * (now - first) / (ended - 1) if first and ended > 1 else None

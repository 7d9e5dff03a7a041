"""What a plan would do and cost, found without asking any model."""

from collections import defaultdict
from dataclasses import dataclass

from stumble.core.trial import Message, Usage
from stumble.engine.identity import choose_run
from stumble.engine.plan import Line, Plan
from stumble.providers import cost, estimate_tokens
from stumble.solvers.model import ModelSolver
from stumble.store import Store

ASSUMED_REPLY_TOKENS = 1000
ASSUMED_ATTEMPTS = 1.5


@dataclass(frozen=True)
class GroupEstimate:
    solver: str
    language: str
    mode: str
    context: str
    trials: int
    missing: int
    estimated_cost_usd: float | None


@dataclass(frozen=True)
class Estimate:
    run_id: str
    trials: int
    missing: int
    estimated_cost_usd: float | None
    """None if any solver's price is unknown."""
    groups: tuple[GroupEstimate, ...]


def estimate(plan: Plan, store: Store | None) -> Estimate:
    run_id = choose_run(plan, store)
    plan.pins()  # a missing toolchain is worth hearing of now
    by_group: dict[tuple[str, str, str, str], list[tuple[int, int, float | None]]] = defaultdict(list)
    for line in plan.lines:
        cell = line.assignment.cell
        samples = (cell._replace(sample=sample) for sample in range(1, line.samples + 1))
        missing = sum(store is None or store.is_missing(run_id, sample) for sample in samples)
        each = _trial_cost(plan, line) if missing else 0.0
        row = (line.samples, missing, None if each is None else each * missing)
        by_group[cell.solver, cell.language, cell.mode, cell.context].append(row)
    groups = tuple(GroupEstimate(*key, *_totals(rows)) for key, rows in by_group.items())
    return Estimate(run_id, *_totals([row for rows in by_group.values() for row in rows]), groups)


def _totals(rows: list[tuple[int, int, float | None]]) -> tuple[int, int, float | None]:
    trials, missing, costs = zip(*rows, strict=True)
    return sum(trials), sum(missing), None if None in costs else sum(costs)


def _trial_cost(plan: Plan, line: Line) -> float | None:
    solver = line.solver
    if line.not_applicable:
        return 0.0
    if not isinstance(solver, ModelSolver):
        return solver.worst_cost((Message("user", ""),))
    prompt = plan.opening(line)
    reply_tokens = min(ASSUMED_REPLY_TOKENS, solver.entry.max_tokens or ASSUMED_REPLY_TOKENS)
    usage = Usage(sum(estimate_tokens(message.content) for message in prompt), 0, reply_tokens)
    one = cost(solver.entry, usage)
    return None if one is None else one * min(ASSUMED_ATTEMPTS, plan.grid.attempts - bool(line.given))

"""Runs a plan from start to end: checks, claim, trials, and a clean stop on Ctrl-C."""

import sys
import time
from collections import Counter
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass

from anyio.from_thread import BlockingPortal, start_blocking_portal

from stumble.core.errors import BadInput
from stumble.core.text import count
from stumble.core.trial import Message
from stumble.core.verdict import Outcome
from stumble.engine.identity import choose_run, family
from stumble.engine.origin import stored_grid
from stumble.engine.plan import Plan
from stumble.engine.progress import Progress
from stumble.engine.runner import Runner
from stumble.providers import check_fits
from stumble.solvers.model import ModelSolver
from stumble.store import Store

_UNATTENDED_GRACE_SECONDS = 5


@dataclass(frozen=True)
class Ended:
    run_id: str
    missing: int
    """Trials of this grid that running again would work on."""
    reasons: tuple[str, ...]
    halted: bool
    """Whether it was told to stop, even if no trial was left by then."""


def run_plan(plan: Plan, store: Store, progress: Progress) -> Ended:
    run_id = choose_run(plan, store)
    with store.claim(run_id):
        missing = Counter(cell.solver for _, cell in plan.trials() if store.is_missing(run_id, cell))
        check_ready(plan, set(missing))
        total, to_do = sum(line.samples for line in plan.lines), missing.total()
        with store.transaction():
            earlier = store.run(run_id) if run_id in store.run_ids() else None
            store.save_run(run_id, stored_grid(plan, earlier), plan.pins(), plan.names(), family(plan))
            store.add_trials(run_id, ((cell, line.assignment.task.tier) for line, cell in plan.trials()))
            for line, cell in plan.trials():
                if line.given:
                    store.record(run_id, cell, line.given[(cell.sample - 1) % len(line.given)])
        progress.start(run_id, total, total - to_do)
        try:
            put_off = _drive(plan, store, run_id, progress) if to_do else None
        finally:
            progress.stop()
        left = sum(store.is_missing(run_id, cell) for _, cell in plan.trials())
    failures = [f"{count(n, 'trial')}: {why}" for why, n in store.reasons(run_id, Outcome.INFRA_ERROR)[:5]]
    return Ended(run_id, left, (*([put_off] if put_off else []), *failures) if left else (), bool(put_off))


def check_ready(plan: Plan, solver_names: set[str]) -> None:
    """Refuse now, before any model is called, whatever would fail later."""
    if solver_names:
        _ = plan.kit.executor
    longest: dict[str, tuple[Message, ...]] = {}
    for line in plan.lines:
        if line.solver.name in solver_names and line.solver.reads_docs and not line.not_applicable:
            prompt = plan.opening(line)
            longest[line.solver.name] = max(prompt, longest.get(line.solver.name, ()), key=_length)
    asked = [(e.solver, longest[e.solver.name]) for e in plan.entrants if e.solver.name in longest]
    if plan.judge and solver_names:
        asked.append((plan.judge, (Message("user", ""),)))
    for solver, prompt in asked:
        if plan.grid.budget is not None and solver.worst_cost(prompt) is None:
            cure = "drop --budget"
            if isinstance(solver, ModelSolver):
                cure = f"give --price IN,OUT (US dollars for a million tokens), or {cure}"
            raise BadInput(f"--budget cannot be kept, because the price of {solver.name} is unknown; {cure}")
        if isinstance(solver, ModelSolver):
            solver.connect()
            check_fits(solver.entry, prompt)


def _length(prompt: tuple[Message, ...]) -> int:
    return sum(len(message.content) for message in prompt)


def _drive(plan: Plan, store: Store, run_id: str, progress: Progress) -> str | None:
    """The event loop has a thread of its own, so this works in a notebook and Ctrl-C lands only here."""
    with start_blocking_portal() as portal:
        runner = portal.call(Runner, plan, store, run_id, progress)
        work = portal.start_task_soon(runner.run)
        try:
            work.result()
        except KeyboardInterrupt:
            _wind_down(portal, runner, work, progress)
        return runner.put_off


def _wind_down(portal: BlockingPortal, runner: Runner, work: Future[None], progress: Progress) -> None:
    """Replies on their way are paid for, so wait for them: at a terminal, until a second Ctrl-C."""
    deadline = float("inf") if sys.stderr.isatty() else time.monotonic() + _UNATTENDED_GRACE_SECONDS
    with suppress(KeyboardInterrupt):
        if in_flight := portal.call(runner.halt, "interrupted"):
            progress.say(f"Waiting for {count(in_flight, 'request')} in flight; Ctrl-C again drops them.")
        while portal.call(runner.halt, "interrupted") and time.monotonic() < deadline:
            time.sleep(0.05)
    portal.call(runner.abort)
    wait([work])

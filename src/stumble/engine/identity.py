"""Finds the run that a command belongs to, and never one that was made under other pins."""

import os
import re
from pathlib import Path

from stumble.core.defaults import store_folder
from stumble.core.errors import BadInput
from stumble.core.hashing import data_hash
from stumble.core.run import Run, changes
from stumble.core.text import count
from stumble.core.verdict import Outcome
from stumble.engine.plan import DESIGN, Plan, context_key
from stumble.store import Store

_DEFINES_A_COMMAND = {
    *(
        "suites",
        "tasks",
        "tiers",
        "filters",
        "languages",
        "modes",
        "contexts",
        "targets",
        "replies",
        "base_url",
    ),
    *("judge", "web", "attempts", "retry_on", "feedback", "prompts", "seed", "timeout", "memory"),
}
_MAX_LISTED = 8


def family(plan: Plan) -> str | None:
    """What commands share when they differ at most in their solvers, their samples and their pace."""
    grid = plan.grid
    if grid.run_id:
        return None
    # Nothing here is an absolute path of our making, so a project can move with its store.
    sweep = grid.sweep and os.path.relpath(grid.sweep, store_folder(grid.store).resolve())
    command = sweep or grid.model_dump(mode="json", include=_DEFINES_A_COMMAND, exclude_defaults=True)
    return data_hash((command, *plan.design) if plan.design else command)


def choose_run(plan: Plan, store: Store | None) -> str:
    """The id of the run to work on, which may be new. It leaves the plan with all its docs loaded."""
    if plan.run_id:
        return plan.run_id
    plan.load_docs(fetched=False, pinned={})
    run = _own_run(plan, store) if store else None
    pinned = {}
    if run and store:
        texts = {key: store.pinned_text(run.id, context_key(key)) for key in plan.wanted_docs()}
        pinned = {key: text for key, text in texts.items() if text is not None}
    plan.load_docs(fetched=True, pinned=pinned)
    return run.id if run else plan.grid.run_id or _new_id(plan, store.run_ids() if store else [])


def _own_run(plan: Plan, store: Store) -> Run | None:
    candidates, pins = _candidates(plan, store), plan.pins()
    for run in candidates:
        if {key for key in run.pins if key.startswith(DESIGN)} != plan.design.keys():
            raise BadInput(f"run {run.id!r} was made by another kind of command; give a new --run-id")
        if not changes(run.pins, pins):
            return run
    if not candidates:
        return None
    latest = candidates[0]
    what = _listed(changes(latest.pins, pins))
    unfinished = sum(t.outcomes[None] + t.outcomes[Outcome.INFRA_ERROR] for t in store.tallies(latest.id))
    if plan.grid.run_id or unfinished:
        state = f"still lacks {count(unfinished, 'trial')}, and " if unfinished else ""
        raise BadInput(
            f"run {latest.id!r} {state}was made under other pins; results are never mixed:\n{what}\n"
            "Undo the change to go on with it, or give a new --run-id to start afresh. After a change to "
            f"cases or a toolchain, `stumble regrade {latest.id} --apply` brings it up to date for free."
        )
    plan.kit.say(f"Starting a new run, because since {latest.id}:\n{what}")
    return None


def _candidates(plan: Plan, store: Store) -> list[Run]:
    """Newest first."""
    if run_id := plan.grid.run_id:
        return [store.run(run_id)] if run_id in store.run_ids() else []
    solvers = plan.names().keys()
    runs = store.runs(family(plan))[::-1]
    holding_all = [run for run in runs if solvers <= run.names.keys()]
    return holding_all + [
        r for r in runs if r not in holding_all and (plan.grid.sweep or r.names.keys() < solvers)
    ]


def _listed(lines: list[str]) -> str:
    more = [f"and {len(lines) - _MAX_LISTED} more"] if len(lines) > _MAX_LISTED else []
    return "\n".join(f"  {line}" for line in [*lines[:_MAX_LISTED], *more])


def _new_id(plan: Plan, taken: list[str]) -> str:
    """The same command gets the same id, so that starting it twice at once is noticed."""
    if plan.grid.sweep:
        path, _, preset = plan.grid.sweep.rpartition("#")
        words = [Path(path).stem, preset]
    else:
        words = [plan.kit.suites[0].name, data_hash((family(plan), sorted(plan.names())))[:6]]
    words = [*(key.removeprefix(DESIGN) for key in plan.design), *words]
    stem = re.sub(r"[^\w.]+", "-", " ".join(words)).strip("-.")[-80:] or "run"
    names = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)

"""`run --from`: an earlier run's failed first attempts, put to each build of a compiler for repair."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from stumble.core.errors import BadInput, unknown
from stumble.core.hashing import data_hash
from stumble.core.run import Pin, Run, changes
from stumble.core.text import count
from stumble.core.trial import Attempt, Cell, Trial, Usage
from stumble.engine.entrants import load_plan
from stumble.engine.grid import Grid, Model, Target
from stumble.engine.kit import Say, open_kit
from stumble.engine.options import finished, overlaid
from stumble.engine.origin import grid_of, pinned_extension, source_of
from stumble.engine.plan import DESIGN, Plan, context_key, rules_of
from stumble.languages import load_language
from stumble.store import Store, open_store

_FREE = Usage(0, 0, 0, 0, 0.0)
_OF_THIS_COMMAND = (
    "store",
    "run_id",
    "budget",
    "base_url",
    "samples",
    "parallel",
    "retries",
    "sandbox",
    "cache",
)
_CLEARED = ("sweep", "tiers", "filters", "languages", "modes", "contexts", "targets", "include")
_OTHER_SOLVERS = {"agents": (), "replies": None, "reference": False}


@contextmanager
def open_repairs(run_id: str, given: Grid, options: Mapping[str, Any], say: Say) -> Iterator[Plan]:
    """The earlier run supplies whatever `options`, the flags, leave out.

    Its own build is always in the plan: the repairs that it has already are no fair baseline, since they
    are often what prompted the change.
    """
    if given.sweep:
        raise BadInput("--from takes its grid from the earlier run; drop the sweep file")
    with open_store(given.store) as store:
        earlier = store.run(run_id)
        flags = overlaid(Grid(), options)
        old, builds = _builds(store, earlier, flags)
        grid = finished(overlaid(_inherited(earlier, given), options))
        failed = _failed(store, earlier, old, grid)
        with open_kit(_narrowed(grid, earlier, builds, failed), say) as kit:
            yield _repairing(load_plan(kit), store, earlier, failed)


def _builds(store: Store, earlier: Run, flags: Grid) -> tuple[str, list[str]]:
    """The earlier run's language, and the manifest of each build: that one's first."""
    named = {load_language(flags.path(name)).name: flags.path(name) for name in flags.languages}
    extensions = {load_language(source).extension for source in named.values()}
    known = list(dict.fromkeys(tally.language for tally in store.tallies(earlier.id)))
    alike = [name for name in known if not named or pinned_extension(store, earlier.id, name) in extensions]
    fitting = [name for name in known if name in named] or alike
    if len(fitting) != 1:
        raise BadInput(
            f"--language: run {earlier.id!r} has {', '.join(known)}; name the one whose attempts to keep, "
            "and a manifest for another build of it, as in --language OLD,NEW.toml"
        )
    (old,) = fitting
    source = source_of(earlier, "language", old)
    if len(named) == 1 and old in named and load_language(named[old]) != load_language(source):
        raise BadInput(f"{named[old]} is named {old!r}, as the earlier build is; give it another name")
    return old, list(({old: source} | named).values())


def _inherited(earlier: Run, given: Grid) -> Grid:
    grid = grid_of(earlier)
    # A run stores no endpoint, so an entry in stumble.toml may know more than the stored one.
    current = {model.solver: model for model in given.models}
    models = tuple(_unrestricted(current.get(model.solver, model)) for model in grid.models)
    update = {name: getattr(given, name) for name in _OF_THIS_COMMAND}
    update |= {name: Grid.model_fields[name].default for name in (*_CLEARED, "suites", "tasks")}
    return grid.model_copy(
        update={**update, **_OTHER_SOLVERS, "models": models, "attempts": max(grid.attempts, 2)}
    )


def _unrestricted(model: Model) -> Model:
    return model.model_copy(update={"targets": (), "tasks": (), "tiers": (), "samples": None})


def _failed(store: Store, earlier: Run, language: str, grid: Grid) -> list[Trial]:
    """The trials whose first attempt earns a second."""
    if grid.attempts < 2:
        raise BadInput("--attempts: a repair is the second attempt, so --from needs 2 or more")
    if not grid.models or any(getattr(grid, name) for name in _OTHER_SOLVERS):
        raise BadInput(
            f"--from needs a model to make the repairs; name one of run {earlier.id!r} with --model"
        )
    solvers, rules = {model.solver for model in grid.models}, rules_of(grid, takes_feedback=True)
    for name in solvers - earlier.names.keys():
        raise unknown("solver", name, earlier.names, "With --from, a model repairs its own attempts.")

    def earns_another(trial: Trial) -> bool:
        verdict = trial.attempts[0].verdict if trial.attempts else None
        return verdict is not None and verdict.outcome.scored and rules.goes_on(1, verdict.outcome)

    cells = [
        trial.cell
        for trial in store.trials(earlier.id)
        if trial.cell.language == language and trial.cell.solver in solvers and earns_another(trial)
        if not grid.modes or trial.cell.mode in grid.modes
        if not grid.contexts or trial.cell.context in grid.contexts
    ]
    trials = [trial for cell in cells if (trial := store.trial(earlier.id, cell)).attempts[0].prompt]
    if not trials:
        raise BadInput(
            f"run {earlier.id!r} has no failed first attempt to repair among those selected; "
            "choose another run, or give it more samples or harder tasks"
        )
    return trials


def _narrowed(grid: Grid, earlier: Run, builds: list[str], failed: Sequence[Trial]) -> Grid:
    cells = [trial.cell for trial in failed]
    settings = dict.fromkeys((cell.mode, cell.context) for cell in cells)
    suites = dict.fromkeys(source_of(earlier, "suite", cell.suite) for cell in cells)
    targets = [
        Target.model_validate({"language": build, "mode": mode, "context": context})
        for build in builds
        for mode, context in settings
    ]
    tasks = grid.tasks or tuple(dict.fromkeys(cell.task for cell in cells))
    return grid.model_copy(
        update={"suites": grid.suites or tuple(suites), "tasks": tasks, "targets": tuple(targets)}
    )


def _repairing(plan: Plan, store: Store, earlier: Run, failed: Sequence[Trial]) -> Plan:
    old, firsts = failed[0].cell.language, defaultdict(list)
    for trial in failed:
        first = trial.attempts[0]
        firsts[trial.cell._replace(sample=1)].append(
            Attempt(1, first.prompt, replace(first.reply, usage=_FREE))
        )

    def origin(cell: Cell) -> Cell:
        return cell._replace(language=old)

    lines = [
        replace(line, samples=len(given) * plan.grid.samples, given=tuple(given))
        for line in plan.lines
        if (given := firsts.get(origin(line.assignment.cell)))
    ]
    if not lines:
        raise BadInput(f"no selected task has a failed first attempt in run {earlier.id!r}; select others")
    kept = [(*cell, [attempt.reply.text for attempt in attempts]) for cell, attempts in firsts.items()]
    pin = Pin(data_hash(kept), count(len(failed), "failed first attempt"))
    plan = replace(plan, lines=lines, design={f"{DESIGN}from {earlier.id}": pin})
    for language, context in plan.wanted_docs():  # the copied prompts hold the docs of that day
        plan.docs[language, context] = store.pinned_text(earlier.id, context_key((old, context))) or ""
    pins = {key: pin for key, pin in plan.pins().items() if key != "loop"}
    for change in changes(earlier.pins, pins):
        plan.kit.say(f"warning: since run {earlier.id}, {change}")
    return plan

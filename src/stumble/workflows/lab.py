"""Runs the phases of an experiment on docs as one ordinary run, with a context for each arm."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from stumble.analysis.arms import Arm
from stumble.analysis.caveats import web_access
from stumble.analysis.intervals import Values
from stumble.context.docs import DEFAULT, Page, is_fetched, joined
from stumble.core.errors import BadInput
from stumble.core.hashing import data_hash
from stumble.core.run import Pin
from stumble.core.text import count
from stumble.core.trial import Cell
from stumble.engine.entrants import load_plan
from stumble.engine.estimate import estimate
from stumble.engine.grid import Grid
from stumble.engine.identity import choose_run, family
from stumble.engine.kit import open_kit
from stumble.engine.plan import DESIGN, Line, Plan
from stumble.engine.progress import Progress
from stumble.engine.running import run_plan
from stumble.languages import Language
from stumble.store import Store, has_store, open_store
from stumble.tasks.project import ProjectTask
from stumble.workflows.experiment import Experiment, Forecast, Paused, Work, total


@contextmanager
def open_lab(command: str, grid: Grid, progress: Progress, dry_run: bool) -> Iterator["Lab"]:
    with ExitStack() as stack:
        plan = load_plan(stack.enter_context(open_kit(grid, progress.say)))
        yield Lab(replace(plan, design={DESIGN + command: Pin("")}), progress, dry_run, stack)


class Lab:
    def __init__(self, plan: Plan, progress: Progress, dry_run: bool, stack: ExitStack) -> None:
        for entrant in plan.entrants:
            if not entrant.solver.reads_docs:
                raise BadInput(
                    f"{entrant.solver.name} reads no docs, so none can help; give --model or --agent"
                )
        self.plan, self.progress, self.dry_run, self._stack = plan, progress, dry_run, stack
        self.lines = _by_task(plan)
        self.tasks = list(self.lines)
        self.pages = self._first_copy() or _pages(
            plan, [line for lines in self.lines.values() for line in lines]
        )
        self.warnings: list[str] = []
        self.phases_done = 0
        self._done: set[Cell] = set()

    @property
    def language(self) -> Language | None:
        """None for project tasks, unless --language says what their docs' examples are written in."""
        own = (line.assignment.language for line in self.plan.lines)
        named = self.plan.kit.languages.values() if self.plan.grid.languages else ()
        return next(filter(None, (*own, *named)), None)

    @cached_property
    def _store(self) -> Store | None:
        if self.dry_run and not has_store(self.plan.grid.store):
            return None
        return self._stack.enter_context(open_store(self.plan.grid.store, create=True))

    @property
    def store(self) -> Store:
        """There is one once a phase has ended."""
        assert self._store
        return self._store

    @property
    def run_id(self) -> str:
        assert self.plan.run_id
        return self.plan.run_id

    def _first_copy(self) -> list[Page]:
        """Docs that come over the network stay as they were when the run began, as in `run`."""
        plan, (key,) = self.plan, self.plan.design
        fetched = all(is_fetched(target.context, self.language) for target in plan.kit.targets)
        if not (fetched and has_store(plan.grid.store)):
            return []
        run_ids = [plan.grid.run_id] if plan.grid.run_id else self.store.run_ids(family(plan))
        if not (text := run_ids and self.store.pinned_text(run_ids[-1], key)):
            return []
        self.progress.say(
            f"Using the docs that run {run_ids[-1]} fetched; a new --run-id fetches them again."
        )
        return [Page(name, body, is_code=is_code) for name, body, is_code in json.loads(text)]

    def begin(self, label: str, design: object) -> None:
        """Find the run. `design` is whatever, beside the docs and the grid, decides the trials."""
        cells = [line.assignment.cell._replace(context="") for lines in self.lines.values() for line in lines]
        docs = joined(self.pages)
        copy = json.dumps([(page.name, page.text, page.is_code) for page in self.pages])
        pin = Pin(data_hash((docs, cells, design)), f"{len(docs):,} characters of docs, {label}", copy)
        self.plan = replace(self.plan, design=dict.fromkeys(self.plan.design, pin))
        everything = self._plan_of([Arm("", docs, tuple(range(len(self.tasks))), 1)])
        self.plan = replace(self.plan, run_id=choose_run(everything, self._store))

    def warn(self, warning: str) -> None:
        self.warnings.append(warning)
        self.progress.say(f"warning: {warning}")

    def measure(self, phase: str, arms: Sequence[Arm[str]]) -> Values:
        plan = self._plan_of(arms)
        if self.dry_run:
            self._done |= {
                c for _, c in plan.trials() if self._store and not self._store.is_missing(self.run_id, c)
            }
            if (work := self.work(phase, arms)).missing:
                raise Paused(work)
        else:
            self.progress.say(f"Phase {phase}: {count(len(arms), 'context')}")
            ended = run_plan(plan, self.store, self.progress)
            if ended.missing or ended.halted:
                raise Paused(Work(phase, ended.missing, None), ended.reasons)
        self.phases_done += 1
        return self._rates(arms)

    def work(self, phase: str, arms: Sequence[Arm[str]]) -> Work:
        found = estimate(self._plan_of(arms), self._store)
        return Work(phase, found.missing, found.estimated_cost_usd)

    def forecast(self, paused: Paused | None, planned: Sequence[Work]) -> Forecast:
        """`planned` holds the most that each phase can take, in their order."""
        by_phase = defaultdict(list)
        for work in (paused.work, *planned[self.phases_done + 1 :]) if paused else ():
            by_phase[work.phase].append(work)
        phases = tuple(total(phase, works) for phase, works in by_phase.items())
        whole = total("", phases)
        trials = len(self._done) + whole.missing
        return Forecast(
            self.run_id, trials, whole.missing, whole.estimated_cost_usd, phases, tuple(self.warnings)
        )

    def outcome(self, paused: Paused | None, all_priced: bool = True) -> Experiment:
        tallies = [tally for tally in self.store.tallies(self.run_id) if any(tally.outcomes)]
        priced = all_priced and all(tally.cost_usd is not None for tally in tallies)
        return Experiment(
            run_id=self.run_id,
            complete=paused is None,
            missing=paused.work.missing if paused else 0,
            reasons=(f"stopped in the phase {paused.work.phase}", *paused.reasons) if paused else (),
            cost_usd=self.store.spent(self.run_id) if priced else None,
            warnings=(*self.warnings, *web_access([self.store.run(self.run_id)])),
        )

    def _plan_of(self, arms: Sequence[Arm[str]]) -> Plan:
        lines = [
            replace(_in_context(line, arm.name), samples=arm.samples)
            for arm in arms
            for task in arm.tasks
            for line in self.lines[self.tasks[task]]
        ]
        texts = {arm.name: arm.docs for arm in arms}
        cells = (line.assignment.cell for line in lines)
        return replace(
            self.plan, lines=lines, docs={(c.language, c.context): texts[c.context] for c in cells}
        )

    def _rates(self, arms: Sequence[Arm[str]]) -> Values:
        """Several solvers or modes are pooled: a task's rate is over all its trials."""
        solved = defaultdict(list)
        for trial in self.store.trials(self.run_id):
            if trial.scored:
                solved[trial.cell.context, f"{trial.cell.suite}/{trial.cell.task}"].append(trial.solved)
        rates = np.full((len(arms), len(self.tasks)), np.nan)
        for row, arm in zip(rates, arms, strict=True):
            for task in arm.tasks:
                if results := solved[arm.name, self.tasks[task]]:
                    row[task] = np.mean(results)
        if np.isnan(rates).all():
            raise BadInput(
                f"no trial could be scored; `stumble status {self.run_id}` says why. Select other tasks"
            )
        return rates


def _in_context(line: Line, context: str) -> Line:
    return replace(
        line, assignment=replace(line.assignment, cell=line.assignment.cell._replace(context=context))
    )


def _by_task(plan: Plan) -> dict[str, list[Line]]:
    """Each task's lines, one for a solver in a mode."""
    found: defaultdict[str, dict[tuple[str, str], Line]] = defaultdict(dict)
    for line in plan.lines:
        cell = line.assignment.cell
        if not line.not_applicable:
            found[f"{cell.suite}/{cell.task}"].setdefault((cell.solver, cell.mode), line)
    languages = {line.assignment.language.name for line in plan.lines if line.assignment.language}
    if len(languages) > 1:
        raise BadInput(
            f"--language: docs belong to one language; choose one of {', '.join(sorted(languages))}"
        )
    if not found:
        raise BadInput(f"no selected task is applicable: {plan.lines[0].not_applicable}; select others")
    return {task: list(found[task].values()) for task in sorted(found)}


def _pages(plan: Plan, lines: Sequence[Line]) -> list[Page]:
    """The pages of every context that the grid names, as one set of docs."""
    language = next(filter(None, (line.assignment.language for line in lines)), None)
    pages: list[Page] = []
    for context in dict.fromkeys(target.context for target in plan.kit.targets):
        if context == DEFAULT and any(isinstance(line.assignment.task, ProjectTask) for line in lines):
            raise BadInput(
                "--context: project tasks each bring their own docs; name the file or folder to test"
            )
        pages += plan.kit.pages(language, context)
    if not any(page.text.strip() for page in pages):
        raise BadInput("--context: there are no docs to test; name a file, a folder or an llms.txt")
    return list({page.label: page for page in pages}.values())


def check_output(output: Path | None, lab: Lab, *inputs: Path | None) -> None:
    """Refuse before anything is spent."""
    if output is None:
        return
    own = [path for path in (*(page.path for page in lab.pages), *inputs) if path]
    if output.exists() and any(output.samefile(path) for path in own):
        raise BadInput(
            f"--output {output}: is one of the files under test, which are never edited; name another"
        )
    if output.is_dir() or not output.parent.is_dir():
        raise BadInput(f"--output {output}: cannot be written; name a file in a folder that exists")
    folders = [Path(lab.plan.grid.path(target.context)) for target in lab.plan.kit.targets]
    if any(folder.is_dir() and output.resolve().is_relative_to(folder.resolve()) for folder in folders):
        raise BadInput(
            f"--output {output}: would become part of the docs under test; name a file outside them"
        )

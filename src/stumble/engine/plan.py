"""Turns a grid into its trials, and the pins that they are made under."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from stumble.context.docs import DEFAULT, is_fetched
from stumble.core.errors import BadInput, unknown
from stumble.core.hashing import data_hash, text_hash
from stumble.core.run import Pin
from stumble.core.trial import Attempt, Cell, Message, Mode
from stumble.engine.grid import Grid, Model, Target
from stumble.engine.kit import Kit
from stumble.languages import Language
from stumble.solvers.base import Assignment, Solver
from stumble.solvers.loop import Rules
from stumble.solvers.model import ModelSolver
from stumble.solvers.prompts import Prompts
from stumble.tasks.project import ProjectTask
from stumble.tasks.selection import matches
from stumble.tasks.suite import Suite, Task

DESIGN = "design:"

DocsKey = tuple[str, str]
"""A language's name and a context."""


@dataclass(frozen=True)
class Entrant:
    """A solver, and the part of the grid that it answers."""

    solver: Solver
    model: Model | None = None

    def takes(self, target: Target, assignment: Assignment) -> bool:
        model = self.model
        return model is None or (
            (not model.targets or (target.name or target.language) in model.targets)
            and matches(assignment.task, model.tasks, model.tiers)
        )


@dataclass(frozen=True)
class Line:
    """The trials that differ only in their sample."""

    assignment: Assignment
    solver: Solver
    samples: int
    not_applicable: str | None
    given: tuple[Attempt, ...] = ()
    """First attempts from another run, which its samples take in turn and need not ask for."""


@dataclass
class Plan:
    kit: Kit
    entrants: list[Entrant]
    lines: list[Line]
    prompts: Prompts
    judge: ModelSolver | None
    docs: dict[DocsKey, str] = field(default_factory=dict)
    """Those that are here from the start are used as they are, so a context need not be a file."""
    design: dict[str, Pin] = field(default_factory=dict)
    """The pin of an experiment that chooses its own trials, keyed `design:NAME`."""
    run_id: str | None = None
    """Set for a phase of an experiment, whose run was chosen for all its phases."""

    @property
    def grid(self) -> Grid:
        return self.kit.grid

    def trials(self) -> Iterator[tuple[Line, Cell]]:
        """First samples first, so that a run which stops early has covered its tasks evenly."""
        for sample in range(1, max(line.samples for line in self.lines) + 1):
            for line in self.lines:
                if sample <= line.samples:
                    yield line, line.assignment.cell._replace(sample=sample)

    def assignment(self, line: Line, cell: Cell) -> Assignment:
        return replace(line.assignment, cell=cell, docs=self.docs.get((cell.language, cell.context), ""))

    def opening(self, line: Line) -> tuple[Message, ...]:
        return self.prompts.opening(self.assignment(line, line.assignment.cell))

    def rules(self, solver: Solver) -> Rules:
        return rules_of(self.grid, solver.takes_feedback)

    def load_docs(self, fetched: bool, pinned: Mapping[DocsKey, str]) -> None:
        """Load the docs that come over the network, or the others. `pinned` copies are used as they are."""
        for key, assignment in self.wanted_docs().items():
            if key not in self.docs and is_fetched(key[1], assignment.language) == fetched:
                self.docs[key] = pinned[key] if key in pinned else self.kit.docs(assignment)

    def wanted_docs(self) -> dict[DocsKey, Assignment]:
        """References and replies need no docs, though docs that are named for them are pinned."""
        return {
            (cell.language, cell.context): line.assignment
            for line in self.lines
            if (cell := line.assignment.cell).context != DEFAULT or line.solver.reads_docs
            if not line.not_applicable
        }

    def names(self) -> dict[str, str]:
        return {e.solver.name: (e.model and e.model.label) or e.solver.name for e in self.entrants}

    def pins(self) -> dict[str, Pin]:
        pins = {**setting_pins(self.grid), **self.design, "prompts": self.prompts.pin()}
        for line in self.lines:
            assignment = line.assignment
            pins.update([line.solver.pin(assignment)])
            if (key := task_key(assignment.cell)) not in pins:
                pins[key] = task_pin(assignment)
            if f"language:{assignment.cell.language}" not in pins:
                pins |= language_pins(assignment)
            if f"toolchain:{assignment.cell.language}" not in pins and not line.not_applicable:
                pins |= toolchain_pins(self.kit, assignment)
            if isinstance(assignment.task, ProjectTask):
                pins["judge"] = judge_pin(self.grid)
        for docs_key, text in self.docs.items():
            pins[context_key(docs_key)] = Pin(text_hash(text), f"{len(text):,} characters", text)
        return pins


def rules_of(grid: Grid, takes_feedback: bool) -> Rules:
    return Rules(grid.attempts if takes_feedback else 1, grid.retry_on == "any", grid.feedback == "case")


def context_key(key: DocsKey) -> str:
    return "context:{}/{}".format(*key)


def task_key(cell: Cell) -> str:
    return f"task:{cell.suite}/{cell.task}"


def task_pin(assignment: Assignment) -> Pin:
    return Pin(assignment.task.pin(), text=assignment.task.model_dump_json())


def language_pins(assignment: Assignment) -> dict[str, Pin]:
    language = assignment.language
    return (
        {f"language:{language.name}": Pin(language.pin(), text=language.model_dump_json())}
        if language
        else {}
    )


def toolchain_pins(kit: Kit, assignment: Assignment) -> dict[str, Pin]:
    toolchain = kit.toolchain_for(assignment)
    name = assignment.language.name if assignment.language else assignment.cell.language
    return {
        f"toolchain:{name}": Pin(data_hash((toolchain.version, toolchain.fingerprint)), toolchain.version)
    }


def judge_pin(grid: Grid) -> Pin:
    return Pin(data_hash(grid.judge.pin()), grid.judge.solver) if grid.judge else Pin(data_hash(None), "none")


def setting_pins(grid: Grid) -> dict[str, Pin]:
    labels = {
        "limits": f"{grid.timeout:g} s and {grid.memory} MB for each case",
        "loop": f"{grid.attempts} attempts, retry on {grid.retry_on}, feedback {grid.feedback}",
        "seed": str(grid.seed),
    }
    return {key: Pin(text_hash(label), label) for key, label in labels.items()}


def assignments(kit: Kit, suites: list[Suite]) -> Iterator[tuple[Target, Assignment]]:
    """What each target asks, whoever answers."""
    for target in kit.targets:
        for suite in suites:
            for task in suite.tasks:
                if matches(task, target.tasks, ()):
                    language = None if isinstance(task, ProjectTask) else kit.languages[target.language]
                    yield target, assign(suite.name, task, language, target.mode, target.context)


def assign(suite: str, task: Task, language: Language | None, mode: Mode, context: str) -> Assignment:
    """A project task names its own toolchain, and has one mode."""
    if isinstance(task, ProjectTask):
        return Assignment(
            Cell(suite, task.id, task.toolchain_name, "", Mode.FULL_SPEC.value, context, 1), task, None
        )
    assert language
    return Assignment(Cell(suite, task.id, language.name, "", mode.value, context, 1), task, language)


def make_plan(kit: Kit, entrants: list[Entrant], prompts: Prompts) -> Plan:
    _check_target_names(kit)
    lines: dict[Cell, Line] = {}
    for target, asked in assignments(kit, kit.suites_with_cases):
        lacking = asked.lacking
        for entrant in entrants:
            solver, model = entrant.solver, entrant.model
            assignment = replace(
                asked, cell=asked.cell._replace(solver=solver.name), in_workspace=solver.has_workspace
            )
            samples = solver.samples(
                assignment, (model and model.samples) or target.samples or kit.grid.samples
            )
            if samples and entrant.takes(target, assignment):
                line = Line(assignment, solver, samples, lacking or solver.declines(assignment))
                lines.setdefault(assignment.cell, line)
    if not lines:
        raise BadInput("the grid has no trials: no solver answers any of the selected tasks; select others")
    has_projects = any(isinstance(line.assignment.task, ProjectTask) for line in lines.values())
    judge = ModelSolver(kit.grid.judge, kit.say) if kit.grid.judge and has_projects else None
    return Plan(kit, entrants, list(lines.values()), prompts, judge)


def _check_target_names(kit: Kit) -> None:
    if kit.grid.targets and (kit.grid.languages or kit.grid.modes or kit.grid.contexts):
        return  # flags have picked among the targets, so a model may name one that is gone
    names = {target.name or target.language for target in kit.targets}
    for model in kit.grid.models:
        for name in set(model.targets) - names:
            raise BadInput(f"{model.model}: targets: {unknown('target', name, names)}")

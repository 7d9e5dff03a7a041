"""Measures how many of a reference's mutants a task's cases kill."""

from dataclasses import dataclass, replace

from stumble.core.verdict import Outcome
from stumble.engine.grader import Grader
from stumble.engine.kit import Kit
from stumble.engine.pool import for_each
from stumble.solvers.base import Assignment
from stumble.workflows.mutants import Mutant, mutants

# A mutant often loops for ever, and a reference needs a small part of this.
_CPU_SECONDS = 1.0


@dataclass(frozen=True)
class Survivor:
    task: str
    language: str
    line: int
    before: str
    after: str


@dataclass(frozen=True)
class Mutation:
    mutants: int
    """Those that pass the check. The others say nothing of the cases."""
    killed: int
    kill_rate: float | None
    survivors: tuple[Survivor, ...]


def mutate(kit: Kit, references: list[Assignment], most: int) -> Mutation:
    """`references` are known to pass. Each gets at most `most` mutants."""
    limits = replace(
        kit.grid.limits,
        cpu_seconds=_CPU_SECONDS if "timeout" not in kit.grid.model_fields_set else kit.grid.timeout,
    )
    survivors: list[Survivor] = []
    killed = 0

    async def try_mutant(grader: Grader, item: tuple[Assignment, Mutant]) -> None:
        nonlocal killed
        assignment, mutant = item
        outcome, cell = (await grader.grade(assignment, mutant.code, limits)).outcome, assignment.cell
        if outcome is Outcome.SOLVED:
            survivors.append(Survivor(cell.task, cell.language, mutant.line, mutant.before, mutant.after))
        elif outcome is not Outcome.CHECK_FAILED:
            killed += 1

    every = (
        (assignment, mutant)
        for assignment in references
        for mutant in mutants(assignment.reference or "", assignment.coded[0].extension, most, kit.grid.seed)
    )
    for_each(kit, every, try_mutant)
    total = killed + len(survivors)
    survivors.sort(key=lambda survivor: tuple(vars(survivor).values()))
    return Mutation(total, killed, killed / total if total else None, tuple(survivors))

"""`stumble.validate`."""

from typing import Any

from stumble.engine.kit import open_kit
from stumble.engine.options import build_grid
from stumble.report.progress import display
from stumble.tasks.loading import bundled_suites
from stumble.workflows import validate as workflow

MOST_MUTANTS = 50


def validate(
    *, mutants: bool = False, max_mutants: int = MOST_MUTANTS, progress: bool = False, **options: Any
) -> workflow.Validation:
    """Prove suites, by default the bundled ones, in every installed language. No store is touched."""
    grid, shown = build_grid(None, options), display(progress)
    if not grid.suites and not grid.tasks:
        grid = grid.model_copy(update={"suites": tuple(bundled_suites())})
    with open_kit(grid, shown.say) as kit:
        return workflow.validate(kit, shown, max_mutants if mutants else None)

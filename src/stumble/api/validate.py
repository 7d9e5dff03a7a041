"""`stumble.validate`."""

from typing import Any

from stumble.core.errors import BadInput
from stumble.engine.grid import Grid
from stumble.engine.kit import open_kit
from stumble.engine.options import build_grid, overlaid
from stumble.report.progress import display
from stumble.tasks.loading import bundled_suites
from stumble.workflows import validate as workflow
from stumble.workflows.doc_examples import DocsValidation, validate_docs

MOST_MUTANTS = 50


def validate(
    *, mutants: bool = False, max_mutants: int = MOST_MUTANTS, progress: bool = False, **options: Any
) -> workflow.Validation | DocsValidation:
    """Prove suites, by default the bundled ones, in every installed language. No store is touched.

    With `context`, it is the code examples in those docs that are checked.
    """
    grid, shown = build_grid(None, options), display(progress)
    if (given := overlaid(Grid(), options)).contexts:
        if mutants or given.suites or given.tasks or given.tiers or given.filters:
            raise BadInput("--context checks docs, not tasks; validate the suite in a command of its own")
        with open_kit(grid, shown.say) as kit:
            return validate_docs(kit)
    if not grid.suites and not grid.tasks:
        grid = grid.model_copy(update={"suites": tuple(bundled_suites())})
    with open_kit(grid, shown.say) as kit:
        return workflow.validate(kit, shown, max_mutants if mutants else None)

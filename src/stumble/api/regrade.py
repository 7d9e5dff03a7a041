"""`stumble.regrade`."""

from typing import Any

from stumble.engine.kit import open_kit
from stumble.report.progress import display
from stumble.store import open_store
from stumble.workflows import regrade as workflow
from stumble.workflows.present import Present, regrading_grid


def regrade(
    run_id: str, *, apply: bool = False, into: str | None = None, progress: bool = False, **options: Any
) -> workflow.Regrading:
    """Grade a run's stored code again. `apply` writes the new verdicts; `into` writes them to a new run."""
    with open_store(options.get("store")) as store:
        run = store.run(run_id)
        grid = regrading_grid(run, {**options, "run_id": into})
        with open_kit(grid, display(progress).say) as kit:
            return workflow.regrade(kit, store, Present(kit, store, run), apply, into, "judge" in options)

"""`stumble.improve`."""

from pathlib import Path
from typing import Any

from stumble.core.errors import BadInput
from stumble.engine.options import build_grid
from stumble.report.progress import display
from stumble.workflows import improve as workflow
from stumble.workflows.experiment import Forecast
from stumble.workflows.lab import open_lab

CANDIDATES = 4
_MOST_CANDIDATES = 100


def improve(
    sweep: str | Path | None = None,
    *,
    editor: str | None = None,
    candidates: int = CANDIDATES,
    patch: str | Path | None = None,
    output: str | Path | None = None,
    dry_run: bool = False,
    progress: bool = False,
    **options: Any,
) -> workflow.Improvement | Forecast:
    """Test an editor model's best patch to the docs, or the diff in `patch`, on held-out tasks.

    `options` are those of `run`. A proven patch is written to `output`. With `dry_run`, no model is asked,
    and the result is a forecast of the cost.
    """
    if patch and editor:
        raise BadInput("--patch tests your own change, and --editor a model's; give one of them")
    if not 1 <= candidates <= _MOST_CANDIDATES:
        raise BadInput(f"--candidates: give a number from 1 to {_MOST_CANDIDATES}")
    paths = Path(patch) if patch else None, Path(output) if output else None
    with open_lab("improve", build_grid(sweep, options), display(progress), dry_run) as lab:
        return workflow.improve(lab, options.get("samples"), editor, candidates, *paths)

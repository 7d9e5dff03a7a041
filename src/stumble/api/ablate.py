"""`stumble.ablate`."""

from pathlib import Path
from typing import Any

from stumble.context.sections import DEEPEST
from stumble.core.errors import BadInput
from stumble.engine.options import build_grid
from stumble.report.progress import display
from stumble.workflows import ablate as workflow
from stumble.workflows.experiment import Forecast
from stumble.workflows.lab import open_lab


def ablate(
    sweep: str | Path | None = None,
    *,
    depth: int = DEEPEST,
    output: str | Path | None = None,
    dry_run: bool = False,
    progress: bool = False,
    **options: Any,
) -> workflow.Ablation | Forecast:
    """What each section of the context is worth. `options` are those of `run`.

    With `output`, the smallest context that scores no worse is written there. With `dry_run`, no model is
    asked, and the result is a forecast of the cost.
    """
    if not 0 <= depth <= DEEPEST:
        raise BadInput(f"--depth: give a level of heading from 1 to {DEEPEST}, or 0 for whole files")
    with open_lab("ablate", build_grid(sweep, options), display(progress), dry_run) as lab:
        return workflow.ablate(lab, options.get("samples"), depth, Path(output) if output else None)

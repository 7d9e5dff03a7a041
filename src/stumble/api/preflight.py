"""`stumble.preflight`."""

from pathlib import Path
from typing import Any

from stumble.engine.kit import open_kit
from stumble.engine.options import build_grid
from stumble.report.progress import display
from stumble.workflows import preflight as workflow
from stumble.workflows.checks import Checked


def preflight(sweep: str | Path | None = None, *, progress: bool = False, **options: Any) -> Checked:
    """Check the sandbox, the toolchains and the docs, and ask each model one task with its parameters."""
    with open_kit(build_grid(sweep, options), display(progress).say) as kit:
        return workflow.preflight(kit)

"""`stumble.prompts`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from stumble.engine.entrants import load_prompts
from stumble.engine.kit import open_kit
from stumble.engine.options import build_grid
from stumble.engine.plan import DocsKey, assignments
from stumble.report.progress import display
from stumble.solvers.base import Assignment


def prompts(
    sweep: str | Path | None = None, *, progress: bool = False, **options: Any
) -> Iterator[dict[str, Any]]:
    """The first prompt of each task in a grid. Add a `reply` to a row, and it is a row for `replies`."""
    grid = build_grid(sweep, options)
    with open_kit(grid, display(progress).say) as kit:
        templates = load_prompts(grid)
        asked = {a.cell: a for _, a in assignments(kit, kit.suites) if not a.lacking}
        docs: dict[DocsKey, str] = {}
        for cell, assignment in asked.items():
            if (cell.language, cell.context) not in docs:
                docs[cell.language, cell.context] = kit.docs(assignment)
    for cell, assignment in asked.items():
        shown = Assignment(cell, assignment.task, assignment.language, docs[cell.language, cell.context])
        messages = templates.opening(shown)
        yield {
            "task_id": cell.task,
            **{axis: getattr(cell, axis) for axis in ("suite", "language", "mode", "context")},
            "prompt": "\n\n".join(message.content for message in messages),
            "messages": [{"role": message.role, "content": message.content} for message in messages],
        }

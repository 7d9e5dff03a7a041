"""What a stored run came from: its options, and its tasks and languages as pinned or as they are now."""

import json
from typing import Any

from pydantic import TypeAdapter

from stumble.core.run import Run
from stumble.core.trial import Cell
from stumble.engine.grid import Grid
from stumble.engine.plan import Plan, task_key
from stumble.languages import Language
from stumble.solvers.agent import AgentSolver
from stumble.store import Store
from stumble.tasks.suite import Task

_SOURCES = "sources"


def stored_grid(plan: Plan, earlier: Run | None) -> dict[str, Any]:
    """The options and where each suite and language is. Endpoints are left out: a URL can hold a key."""
    grid, kit = plan.grid, plan.kit
    endpoint: Any = {"base_url": True}
    exclude = {
        **endpoint,
        "models": {"__all__": endpoint},
        "judge": endpoint,
        "store": True,
        "scheduler": True,
    }
    sources = {
        **(earlier.grid.get(_SOURCES, {}) if earlier else {}),
        **{f"suite:{suite.name}": suite.source for suite in kit.suites},
        **{f"language:{language.name}": grid.path(given) for given, language in kit.languages.items()},
    }
    web_was_on = any(isinstance(e.solver, AgentSolver) and e.solver.web for e in plan.entrants)
    web = "on" if web_was_on else grid.web
    return {**grid.model_dump(mode="json", exclude=exclude), "web": web, _SOURCES: sources}


def grid_of(run: Run) -> Grid:
    """A run may have been imported, so it never chooses a cluster."""
    return Grid.model_validate({k: v for k, v in run.grid.items() if k not in (_SOURCES, "scheduler")})


def source_of(run: Run, kind: str, name: str) -> str:
    """The bundled name or the path that a suite or language was loaded from."""
    return str(run.grid.get(_SOURCES, {}).get(f"{kind}:{name}", name))


def with_sources(run: Run, sources: dict[str, str]) -> dict[str, Any]:
    return {**run.grid, _SOURCES: {**run.grid.get(_SOURCES, {}), **sources}}


def pinned_task(store: Store, run_id: str, cell: Cell) -> Task | None:
    text = store.pinned_text(run_id, task_key(cell))
    return TypeAdapter(Task).validate_json(text) if text else None


def pinned_language(store: Store, run_id: str, name: str) -> Language | None:
    text = store.pinned_text(run_id, f"language:{name}")
    return Language.model_validate_json(text) if text else None


def pinned_extension(store: Store, run_id: str, language: str) -> str:
    """The ending for a file of this language's code. A project's submission is JSON."""
    return str(
        json.loads(store.pinned_text(run_id, f"language:{language}") or "{}").get("extension", ".json")
    )

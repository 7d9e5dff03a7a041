"""Makes the solvers that a grid names."""

from pathlib import Path

from stumble.core.errors import BadInput
from stumble.engine.grid import Grid
from stumble.engine.kit import Kit
from stumble.engine.plan import Entrant, Plan, make_plan
from stumble.solvers.agent import AgentSolver
from stumble.solvers.model import ModelSolver
from stumble.solvers.prompts import Prompts
from stumble.solvers.reference import ReferenceSolver
from stumble.solvers.replies import RepliesSolver


def load_prompts(grid: Grid) -> Prompts:
    return Prompts(Path(grid.path(grid.prompts)) if grid.prompts else None)


def load_entrants(kit: Kit) -> list[Entrant]:
    grid = kit.grid
    named = [Entrant(ModelSolver(model, kit.say), model) for model in grid.models]
    named += (Entrant(_agent(kit, name)) for name in grid.agents)
    if grid.reference:
        named.append(Entrant(ReferenceSolver()))
    if grid.replies:
        task_ids = {task.id for suite in kit.whole_suites for task in suite.tasks}
        named.append(Entrant(RepliesSolver(Path(grid.path(grid.replies)), task_ids)))
    entrants: dict[str, Entrant] = {}
    for entrant in named:
        if entrants.setdefault(entrant.solver.name, entrant).model != entrant.model:
            raise BadInput(f'two solvers are both named {entrant.solver.name!r}; give one a name = "..."')
    return list(entrants.values())


def _agent(kit: Kit, name: str) -> AgentSolver:
    grid = kit.grid
    agent = kit.agent(name)
    solver = AgentSolver(agent, grid.agent_timeout, grid.web == "on", kit.toolchain_for, kit.wait_on)
    if solver.web and grid.web == "off":
        kit.say(f"warning: the manifest of {solver.name} has no `web_off`, so any web tools it has stay on")
    return solver


def load_plan(kit: Kit) -> Plan:
    _ = kit.suites, kit.manifests  # a wrong name is worth more to hear of than a missing solver
    entrants = load_entrants(kit)
    if not entrants:
        raise BadInput("no solver; give --model (such as `reference`), --agent or --replies")
    return make_plan(kit, entrants, load_prompts(kit.grid))
